import type { MedusaContainer } from "@medusajs/framework/types"
import type { NewReview, Review, ReviewEdit, StaffReview } from "#contract/reviews"
import { notAllowed, notFound } from "../../errors"
import { inTransaction } from "../../medusa-patches/transaction"
import { CATALOG } from "../../modules/catalog"
import { REVIEWS } from "../../modules/reviews"
import { readChatOrder } from "../../queries/orders/chat-order"
import { deliveredProducts } from "../../queries/reviews/reviews"
import { refreshReadModel } from "../catalog/read-model"

export async function addReview(
  container: MedusaContainer,
  token: string,
  { handle, ...written }: NewReview,
): Promise<Review> {
  const { record } = await readChatOrder(container, token)
  const product = await container.resolve(CATALOG).find(handle)
  const delivered = await deliveredProducts(container, record)
  if (!product || !delivered.some(({ id }) => id === product.id)) {
    notAllowed(
      /* i18n */ "Only a listed product that this order delivered can be reviewed.",
      "not_delivered",
    )
  }

  const review = await inTransaction(container, async () => {
    await noteReviewed(container, product.id)
    const about = { order_id: record.id, product_id: product.id, product_title: product.title }
    return container.resolve(REVIEWS).add({ ...written, ...about })
  })
  if (!review)
    notAllowed(/* i18n */ "This order has already reviewed this product.", "already_reviewed")
  await refreshReadModel(container, [product.id])
  return review
}

export async function editReview(
  container: MedusaContainer,
  id: string,
  edit: ReviewEdit,
): Promise<StaffReview> {
  const { product_id, ...review } = await inTransaction(container, async () => {
    const edited =
      (await container.resolve(REVIEWS).edit(id, edit)) ?? notFound("No review has this id.")
    await noteReviewed(container, edited.product_id)
    return edited
  })
  await refreshReadModel(container, [product_id])
  return review
}

/** The ratings and the texts stay. */
export async function unsignReviews(container: MedusaContainer, orderIds: string[]): Promise<void> {
  await inTransaction(container, async () => {
    const productIds = await container.resolve(REVIEWS).removeNames(orderIds)
    for (const id of productIds) await noteReviewed(container, id)
  })
}

/** In the review's own transaction, so that a crash can't leave the product's rating behind. */
function noteReviewed(container: MedusaContainer, productId: string): Promise<void> {
  return container.resolve(CATALOG).noteChanges([{ kind: "product", subject_id: productId }])
}
