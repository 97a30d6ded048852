import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paging } from "#contract/limits"
import type { Product } from "#contract/product"
import type { Reviewable, ReviewPage } from "#contract/reviews"
import type { OrderRecord } from "../../domain/orders/records"
import { statusOf } from "../../domain/orders/status"
import { linesOf } from "../../domain/orders/view"
import { notFound } from "../../errors"
import { CATALOG } from "../../modules/catalog"
import { REVIEWS } from "../../modules/reviews"
import { readChatOrder } from "../orders/chat-order"

export async function readReviews(
  container: MedusaContainer,
  { product: handle, ...paging }: Paging & { product: string },
): Promise<ReviewPage> {
  const product = await container.resolve(CATALOG).find(handle)
  if (!product) notFound("No product has this handle.")
  const service = container.resolve(REVIEWS)
  const [reviews, summaries] = await Promise.all([
    service.ofProduct(product.id, paging),
    service.summaries([product.id]),
  ])
  return { reviews, count: 0, average: null, ...summaries.get(product.id)?.rating }
}

/** Those that shoppers can still see. None until the order is delivered. */
export async function deliveredProducts(
  container: MedusaContainer,
  order: OrderRecord,
): Promise<Product[]> {
  if (statusOf(order) !== "delivered") return []
  const ids = linesOf(order).flatMap(({ product_id }) => product_id ?? [])
  return await container.resolve(CATALOG).byIds(ids)
}

export async function readReviewable(
  container: MedusaContainer,
  token: string,
): Promise<Reviewable[]> {
  const { record } = await readChatOrder(container, token)
  const [products, written] = await Promise.all([
    deliveredProducts(container, record),
    container.resolve(REVIEWS).ofOrder(record.id),
  ])
  return products.map(({ id, handle, title }) => ({
    handle,
    title,
    review: written.get(id) ?? null,
  }))
}
