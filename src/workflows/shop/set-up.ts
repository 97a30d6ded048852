import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import {
  linkProductsToSalesChannelWorkflow,
  linkSalesChannelsToApiKeyWorkflow,
  linkSalesChannelsToStockLocationWorkflow,
} from "@medusajs/medusa/core-flows"
import { BRAND_NAMES, CATEGORY_NAMES, type TaxonomyEntry } from "#contract/taxonomy"
import { databaseOf } from "../../database"
import { chooseDefault, type Candidate } from "../../domain/shop/choose-default"
import { CATALOG } from "../../modules/catalog"
import { graph } from "../../queries/graph"
import { findStorefrontKey, readMarket } from "../../queries/shop/market"
import { ensureDelivery } from "../shipping/set-up"
import { ensureRegion } from "./set-up-region"

/**
 * Runs at every start. Each step writes only what is missing or broken, so none needs undoing, and a
 * run that was cut off is finished by the next. Gives the storefront's publishable key.
 */
export async function setUpShop(container: MedusaContainer): Promise<string> {
  await ensureRegion(container)
  await ensureChannel(container)
  await ensureDelivery(container, await ensureLocation(container))
  await ensureTaxonomy(container)
  await container.resolve(CATALOG).reconcile()
  return ensurePublishableKey(container)
}

interface Channel extends Candidate {
  is_disabled: boolean
  product_ids: string[] | null
}

// A deleted channel's products are those whose links were deleted with it.
const CHANNELS = `
  select c.id, c.is_disabled, c.deleted_at is not null as is_deleted,
    product_ids, product_ids is not null as is_used,
    exists (
      select from publishable_api_key_sales_channel l join api_key k on k.id = l.publishable_key_id
      where l.sales_channel_id = c.id and k.created_by = ''
    ) as was_shops
  from sales_channel c, lateral (
    select array_agg(l.product_id) as product_ids
    from product_sales_channel l join product p on p.id = l.product_id and p.deleted_at is null
    where l.sales_channel_id = c.id and (l.deleted_at is null or l.deleted_at >= c.deleted_at)
  ) products
  order by c.created_at`

/** The sales channel whose products the shop lists. */
async function ensureChannel(container: MedusaContainer): Promise<void> {
  const channels = container.resolve(Modules.SALES_CHANNEL)
  const { storeId, channelId } = await readMarket(container)
  const { rows } = await databaseOf(container).raw<{ rows: Channel[] }>(CHANNELS)
  const channel = chooseDefault(rows, channelId)
  const { id } = channel ?? (await channels.createSalesChannels({ name: "Shop" }))

  if (channel?.is_deleted) {
    const add = channel.product_ids ?? []
    await linkProductsToSalesChannelWorkflow(container).run({ input: { id, add } })
    await channels.restoreSalesChannels([id])
  }
  if (channel?.is_disabled) await channels.updateSalesChannels(id, { is_disabled: false })
  if (id !== channelId) {
    await container.resolve(Modules.STORE).updateStores(storeId, { default_sales_channel_id: id })
  }
}

interface Location extends Candidate {
  is_linked: boolean
}

// Deleting a location leaves its stock levels as they were.
const LOCATIONS = `
  select s.id, s.deleted_at is not null as is_deleted,
    exists (select from inventory_level where location_id = s.id and deleted_at is null) as is_used,
    l.id is not null as was_shops,
    l.id is not null and l.deleted_at is null as is_linked
  from stock_location s
  left join sales_channel_stock_location l on l.stock_location_id = s.id and l.sales_channel_id = ?
  order by s.created_at`

/** Gives the id of the place where the shop keeps its stock. */
async function ensureLocation(container: MedusaContainer): Promise<string> {
  const locations = container.resolve(Modules.STOCK_LOCATION)
  const { storeId, channelId, locationId } = await readMarket(container)
  const { rows } = await databaseOf(container).raw<{ rows: Location[] }>(LOCATIONS, [channelId])
  const location = chooseDefault(rows, locationId)
  const { id } = location ?? (await locations.createStockLocations({ name: "Shop" }))

  if (location?.is_deleted) await locations.restoreStockLocations([id])
  if (!location?.is_linked) {
    await linkSalesChannelsToStockLocationWorkflow(container).run({
      input: { id, add: [channelId] },
    })
  }
  if (id !== locationId) {
    await container.resolve(Modules.STORE).updateStores(storeId, { default_location_id: id })
  }
  return id
}

async function ensureTaxonomy(container: MedusaContainer): Promise<void> {
  const products = container.resolve(Modules.PRODUCT)

  const categories = await products.listProductCategories({}, { select: ["handle"] })
  await products.createProductCategories(
    missing(CATEGORY_NAMES, categories).map((entry) => ({ ...entry, is_active: true })),
  )

  const brands = await products.listProductCollections({}, { select: ["handle"] })
  await products.createProductCollections(
    missing(BRAND_NAMES, brands).map(({ handle, name }) => ({ handle, title: name })),
  )
}

function missing(names: Record<string, string>, existing: { handle: string }[]): TaxonomyEntry[] {
  return Object.entries(names)
    .map(([handle, name]) => ({ handle, name }))
    .filter(({ handle }) => !existing.some((each) => each.handle === handle))
}

async function ensurePublishableKey(container: MedusaContainer): Promise<string> {
  const key =
    (await findStorefrontKey(container)) ??
    (await container
      .resolve(Modules.API_KEY)
      .createApiKeys({ title: "Storefront", type: "publishable", created_by: "" }))
  const { channelId } = await readMarket(container)
  const links = await graph<{ sales_channel_id: string }>(container, {
    entity: "publishable_api_key_sales_channel",
    fields: ["sales_channel_id"],
    filters: { publishable_key_id: key.id },
  })
  // With two channels, Medusa makes no cart and counts no stock unless the caller names one.
  const remove = links.map((link) => link.sales_channel_id).filter((id) => id !== channelId)
  await linkSalesChannelsToApiKeyWorkflow(container).run({
    input: { id: key.id, add: [channelId], remove },
  })
  return key.token
}
