import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { linkProductsToSalesChannelWorkflow } from "@medusajs/medusa/core-flows"
import { databaseOf } from "../../database"
import { readMarket } from "../../queries/market"
import { chooseDefault, type Candidate } from "./choose-default"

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
export async function ensureChannel(container: MedusaContainer): Promise<void> {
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
