import type { Admin } from "./admin"
import { eventually } from "./api"
import { inDatabase } from "./database"

export function priceHistories(admin: Admin) {
  const changes = async ({ id }) => (await admin.get(`/admin/price-history/${id}`)).changes

  const recorded = (variant, price: number) =>
    eventually(`${price} is recorded`, async () => (await changes(variant))[0]?.price === price)

  const daysPass = ({ id }, days: number) =>
    inDatabase(
      process.env.TEST_SHOP_FOLDER!,
      `update price_change set at = at - interval '${days} days' where variant_id = '${id}'`,
    )

  /** Lets the days pass for a product's first variant, and then gives it the price. */
  async function reprice(product, days: number, price: number) {
    const [variant] = product.variants
    await daysPass(variant, days)
    await admin.setPrice(product, variant, price)
    await recorded(variant, price)
  }

  return { changes, recorded, daysPass, reprice }
}
