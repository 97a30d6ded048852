import type { MedusaContainer, RegionDTO } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { updateRegionsWorkflow } from "@medusajs/medusa/core-flows"
import { CURRENCY_CODE } from "#contract/money"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { graph } from "../../queries/graph"
import { COUNTRY_CODE, PAYMENT_PROVIDER_ID, readMarket } from "../../queries/shop/market"

interface Region extends Pick<RegionDTO, "id" | "currency_code" | "countries"> {
  deleted_at: string | null
  payment_providers?: ({ id: string } | null)[]
}

const countriesOf = ({ countries }: Region): string[] => countries.map(({ iso_2 }) => iso_2)

function readRegions(container: MedusaContainer, withDeleted = false): Promise<Region[]> {
  const fields = ["id", "currency_code", "deleted_at", "countries.iso_2", "payment_providers.id"]
  return graph<Region>(container, { entity: "region", fields, withDeleted })
}

/** The shop sells in Pakistan, in rupees, at prices that include any tax. */
export async function ensureRegion(container: MedusaContainer): Promise<void> {
  const { storeId, regionId } = await readMarket(container)
  const id = await chooseRegion(container, regionId)
  await repairRegion(container, id)
  await includeTax(container, "region_id", id)
  await includeTax(container, "currency_code", CURRENCY_CODE)

  const stores = container.resolve(Modules.STORE)
  const store = await stores.retrieveStore(storeId, { relations: ["supported_currencies"] })
  const currencies = store.supported_currencies ?? []
  const inRupees = currencies.some(
    (each) => each.is_default && each.currency_code === CURRENCY_CODE,
  )
  if (id === regionId && inRupees) return
  // A new store has Medusa's name, and euros.
  const others = regionId ? currencies.filter((each) => each.currency_code !== CURRENCY_CODE) : []
  await stores.updateStores(storeId, {
    name: regionId ? store.name : (await container.resolve(SHOP_SETTINGS).read()).name,
    default_region_id: id,
    supported_currencies: [
      { currency_code: CURRENCY_CODE, is_default: true },
      ...others.map(({ currency_code }) => ({ currency_code, is_default: false })),
    ],
  })
}

/** Orders name their region, so the one that the shop had is better than a new one. */
async function chooseRegion(container: MedusaContainer, currentId?: string): Promise<string> {
  const regions = container.resolve(Modules.REGION)
  const all = await readRegions(container, true)
  const inRupees = all.filter(({ currency_code }) => currency_code === CURRENCY_CODE)
  const holder = all.find((region) => countriesOf(region).includes(COUNTRY_CODE))
  const region =
    inRupees.find(({ id, deleted_at }) => id === currentId && !deleted_at) ??
    (holder && (holder.id === currentId || inRupees.includes(holder)) ? holder : undefined) ??
    inRupees.find(({ deleted_at }) => !deleted_at) ??
    inRupees[0]
  if (region?.deleted_at) await regions.restoreRegions([region.id])
  const pakistan = { name: "Pakistan", currency_code: CURRENCY_CODE, automatic_taxes: false }
  return (region ?? (await regions.createRegions(pakistan))).id
}

async function repairRegion(container: MedusaContainer, id: string): Promise<void> {
  const all = await readRegions(container)
  const holder = all.find((region) => countriesOf(region).includes(COUNTRY_CODE))
  if (holder && holder.id !== id) {
    const countries = countriesOf(holder).filter((code) => code !== COUNTRY_CODE)
    await container.resolve(Modules.REGION).updateRegions(holder.id, { countries })
  }

  const region = all.find((each) => each.id === id)
  const providers = (region?.payment_providers ?? []).flatMap((provider) => provider?.id ?? [])
  const isWhole = region === holder && region?.currency_code === CURRENCY_CODE
  if (!region || (isWhole && providers.includes(PAYMENT_PROVIDER_ID))) return
  const update = {
    currency_code: CURRENCY_CODE,
    countries: [...new Set([...countriesOf(region), COUNTRY_CODE])],
    payment_providers: [...new Set([...providers, PAYMENT_PROVIDER_ID])],
  }
  await updateRegionsWorkflow(container).run({ input: { selector: { id }, update } })
}

async function includeTax(
  container: MedusaContainer,
  attribute: string,
  value: string,
): Promise<void> {
  const pricing = container.resolve(Modules.PRICING)
  const [preference] = await pricing.listPricePreferences({ attribute, value })
  if (preference?.is_tax_inclusive) return
  await pricing.upsertPricePreferences([
    { ...(preference && { id: preference.id }), attribute, value, is_tax_inclusive: true },
  ])
}
