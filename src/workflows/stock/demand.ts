// Each of these is one statement, which leaves a workflow nothing to undo.
import type { MedusaContainer } from "@medusajs/framework/types"
import { DEMAND_DAYS, type NewStockAlert } from "#contract/demand"
import { describeVariant, isUsed } from "#contract/product"
import { DAY_MS } from "#contract/time"
import { wordsOf } from "../../domain/catalog/search-words"
import { forbidden, notAllowed, notFound } from "../../errors"
import { CATALOG } from "../../modules/catalog"
import { DEMAND } from "../../modules/demand"
import { graph } from "../../queries/graph"

const NOT_YOURS = "Sign in to the account that left this number."

export async function addStockAlert(
  container: MedusaContainer,
  alert: NewStockAlert & { customer_id: string | null },
): Promise<void> {
  const owners = await graph<{ product_id: string }>(container, {
    entity: "product_variant",
    fields: ["product_id"],
    filters: { id: alert.variant_id },
  })
  const [product] = await container.resolve(CATALOG).byIds(owners.map((each) => each.product_id))
  const variant = product?.variants.find(({ id }) => id === alert.variant_id)
  if (!product || !variant) notFound("This product is no longer listed.")
  if (variant.available) notAllowed("It is in stock, and can be ordered now.")
  if (isUsed(variant)) notAllowed("A used phone that is sold won't be back.")

  const name = describeVariant(product, variant)
  const { alerts } = container.resolve(DEMAND)
  if (!(await alerts.add({ ...alert, product_id: product.id, name }))) forbidden(NOT_YOURS)
}

export async function withdrawStockAlert(
  container: MedusaContainer,
  key: string,
  customerId: string | null,
): Promise<void> {
  if (!(await container.resolve(DEMAND).alerts.withdraw(key, customerId))) forbidden(NOT_YOURS)
}

export async function noteEmptySearch(container: MedusaContainer, typed: string): Promise<void> {
  if (await container.resolve(CATALOG).finds(typed)) return
  await container.resolve(DEMAND).searches.count(wordsOf(typed).join(" "), typed)
}

export async function forgetOldDemand(container: MedusaContainer): Promise<void> {
  const { alerts, searches } = container.resolve(DEMAND)
  const before = new Date(Date.now() - DEMAND_DAYS * DAY_MS)
  await Promise.all([alerts.forget(before), searches.forget(before)])
}
