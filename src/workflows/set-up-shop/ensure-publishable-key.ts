import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { linkSalesChannelsToApiKeyWorkflow } from "@medusajs/medusa/core-flows"
import { graph } from "../../queries/graph"
import { readMarket } from "../../queries/market"
import { findStorefrontKey } from "../../queries/storefront-key"

export async function ensurePublishableKey(container: MedusaContainer): Promise<string> {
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
