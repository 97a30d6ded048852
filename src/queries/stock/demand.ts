import type { MedusaContainer } from "@medusajs/framework/types"
import type { EmptySearch, StockAlert, StockAlertPage } from "#contract/demand"
import type { Paging } from "#contract/limits"
import { CATALOG } from "../../modules/catalog"
import { DEMAND } from "../../modules/demand"

export async function readStockAlerts(
  container: MedusaContainer,
  { limit, offset }: Paging,
): Promise<StockAlertPage> {
  const records = await container.resolve(DEMAND).alerts.all()
  const products = await container.resolve(CATALOG).byIds(records.map((each) => each.product_id))
  const offers = new Map(
    products.flatMap(({ handle, variants }) =>
      variants.filter(({ available }) => available).map(({ id, price }) => [id, { handle, price }]),
    ),
  )
  const alerts = [...Map.groupBy(records, ({ variant_id }) => variant_id).values()]
    .sort((a, b) => b.length - a.length)
    .flat()
    .map(({ product_id, at, ...alert }): StockAlert => {
      return { ...alert, at: at.toISOString(), back: offers.get(alert.variant_id) ?? null }
    })
    .sort((a, b) => Number(!a.back) - Number(!b.back))
  return {
    alerts: alerts.slice(offset, offset + limit),
    count: alerts.length,
    back_count: alerts.filter(({ back }) => back).length,
  }
}

/** Without those that find something by now. */
export async function readEmptySearches(container: MedusaContainer): Promise<EmptySearch[]> {
  const catalog = container.resolve(CATALOG)
  const open: EmptySearch[] = []
  for (const search of await container.resolve(DEMAND).searches.mostAsked()) {
    if (!(await catalog.finds(search.words))) open.push(search)
  }
  return open
}
