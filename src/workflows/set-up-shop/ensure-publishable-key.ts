import { Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { linkSalesChannelsToApiKeyWorkflow } from "@medusajs/medusa/core-flows"
import { readMarket } from "../../queries/market"
import { findStorefrontKey } from "../../queries/storefront-key"

export const ensurePublishableKeyStep = createStep(
  "ensure-publishable-key",
  async (_, { container }) => {
    const key =
      (await findStorefrontKey(container)) ??
      (await container
        .resolve(Modules.API_KEY)
        .createApiKeys({ title: "Storefront", type: "publishable", created_by: "" }))
    const { channelId } = await readMarket(container)
    await linkSalesChannelsToApiKeyWorkflow(container).run({
      input: { id: key.id, add: [channelId] },
    })
    return new StepResponse(key.token)
  },
)
