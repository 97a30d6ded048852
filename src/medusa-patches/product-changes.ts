// What Medusa's `upsertPriceSets` and `updateProducts` write for the commonest edits. See `rows.ts`.
import type { MedusaContainer, UpdateProductDTO } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { CURRENCY_CODE as currency_code } from "#contract/money"
import type { PriceChange } from "../domain/products/save/prices"
import { amounts, Rows } from "./rows"

export async function changePrices(
  container: MedusaContainer,
  changes: PriceChange[],
): Promise<void> {
  const first = changes.filter(({ price_ids }) => price_ids.length === 0)
  if (first.length > 0) {
    await container.resolve(Modules.PRICING).addPrices(
      first.map(({ price_set_id, amount }) => ({
        priceSetId: price_set_id,
        prices: [{ amount, currency_code }],
      })),
    )
  }
  if (first.length === changes.length) return
  const rows = new Rows(container)
  for (const { price_ids, amount } of changes) {
    for (const id of price_ids) rows.update("price", id, amounts({ amount }))
  }
  await rows.save()
}

const OWN_COLUMNS = ["title", "description", "status"]

export async function changeProduct(
  container: MedusaContainer,
  id: string,
  changes: UpdateProductDTO,
): Promise<void> {
  const names = Object.keys(changes)
  if (names.length === 0) return
  if (names.some((name) => !OWN_COLUMNS.includes(name))) {
    await container.resolve(Modules.PRODUCT).updateProducts(id, changes)
    return
  }
  const rows = new Rows(container)
  rows.update("product", id, changes)
  await rows.save()
}
