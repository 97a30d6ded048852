import type { ApiKeyDTO, MedusaContainer } from "@medusajs/framework/types"
import { MedusaError, Modules } from "@medusajs/framework/utils"
import { CURRENCY_CODE } from "#contract/money"
import { databaseOf } from "../../database"
import { notAllowed } from "../../errors"

export const COUNTRY_CODE = "pk"

/** Medusa's provider for money that is taken by hand. */
export const PAYMENT_PROVIDER_ID = "pp_system_default"

/** Where the shop sells, and where it keeps its stock: the defaults of Medusa's store. */
export interface Market {
  storeId: string
  channelId: string
  regionId: string | undefined
  locationId: string
}

interface StoreRecord {
  id: string
  default_sales_channel_id: string
  default_region_id: string | null
  default_location_id: string | null
}

export async function readMarket(container: MedusaContainer): Promise<Market> {
  const store = await databaseOf(container)("store")
    .whereNull("deleted_at")
    .orderBy("id")
    .first<StoreRecord | undefined>()
  if (!store) throw new MedusaError(MedusaError.Types.UNEXPECTED_STATE, "Medusa has no store.")
  return {
    storeId: store.id,
    channelId: store.default_sales_channel_id,
    regionId: store.default_region_id ?? undefined,
    locationId: store.default_location_id ?? "",
  }
}

export async function hasAutomaticTaxes(
  container: MedusaContainer,
  regionId: string | null | undefined,
): Promise<boolean> {
  const taxed = { id: regionId ?? "", automatic_taxes: true, deleted_at: null }
  return (await databaseOf(container)("region").where(taxed).pluck<string[]>("id")).length > 0
}

/** The shop's own pages use the oldest publishable key that is not revoked. */
export async function findStorefrontKey(
  container: MedusaContainer,
): Promise<ApiKeyDTO | undefined> {
  const keys = await container
    .resolve(Modules.API_KEY)
    .listApiKeys({ type: "publishable" }, { order: { created_at: "ASC" } })
  return keys.find(({ revoked_at }) => !revoked_at)
}

/** For a new order or cart. The desk and its totals know only rupees. */
export async function requireRupeeSale(
  container: MedusaContainer,
  sale: { region_id?: string | null; currency_code?: string | null },
): Promise<void> {
  const [region] = sale.region_id
    ? await container.resolve(Modules.REGION).listRegions({ id: sale.region_id })
    : []
  const other = [sale.currency_code, region?.currency_code].find(
    (code) => code && code.toLowerCase() !== CURRENCY_CODE,
  )
  if (other)
    notAllowed(
      `The shop takes orders only in rupees, not in ${other.toUpperCase()}. Choose a region in PKR.`,
    )
}
