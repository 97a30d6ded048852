import type { MedusaContainer } from "@medusajs/framework/types"
import { createRegionsWorkflow, updateStoresWorkflow } from "@medusajs/medusa/core-flows"
import { CURRENCY_CODE } from "#contract/money"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { graph } from "../../queries/graph"
import { readMarket } from "../../queries/market"

const PAKISTAN = {
  name: "Pakistan",
  currency_code: CURRENCY_CODE,
  countries: ["pk"],
  automatic_taxes: false,
  is_tax_inclusive: true,
  payment_providers: ["pp_system_default"],
}

export async function ensureRegion(container: MedusaContainer): Promise<void> {
  if ((await rupeeRegionIds(container)).length === 0) {
    await createRegionsWorkflow(container).run({ input: { regions: [PAKISTAN] } })
  }
  const regionIds = await rupeeRegionIds(container)
  const market = await readMarket(container)
  if (!regionIds.includes(market.regionId ?? "")) {
    const update = {
      name: (await container.resolve(SHOP_SETTINGS).read()).name,
      default_region_id: regionIds[0],
      supported_currencies: [
        { currency_code: CURRENCY_CODE, is_default: true, is_tax_inclusive: true },
      ],
    }
    await updateStoresWorkflow(container).run({
      input: { selector: { id: market.storeId }, update },
    })
  }
}

async function rupeeRegionIds(container: MedusaContainer): Promise<string[]> {
  const regions = await graph<{ id: string }>(container, {
    entity: "region",
    fields: ["id"],
    filters: { currency_code: CURRENCY_CODE },
  })
  return regions.map(({ id }) => id)
}
