import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { linkSalesChannelsToApiKeyWorkflow } from "@medusajs/medusa/core-flows"
import { readMarket } from "../../queries/market"
import { findStorefrontKey } from "../../queries/storefront-key"

export async function ensurePublishableKey(container: MedusaContainer): Promise<string> {
  const key =
    (await findStorefrontKey(container)) ??
    (await container
      .resolve(Modules.API_KEY)
      .createApiKeys({ title: "Storefront", type: "publishable", created_by: "" }))
  const { channelId } = await readMarket(container)
  await linkSalesChannelsToApiKeyWorkflow(container).run({
    input: { id: key.id, add: [channelId] },
  })
  return key.token
}
