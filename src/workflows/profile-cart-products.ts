import { Modules } from "@medusajs/framework/utils"
import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import { createRemoteLinkStep } from "@medusajs/medusa/core-flows"
import { graph } from "../queries/graph"

interface CartRecord {
  items: { product: { id: string; shipping_profile?: { id: string } | null } | null }[]
}

const planProfilesStep = createStep("plan-profiles", async (id: string, { container }) => {
  const [cart] = await graph<CartRecord>(container, {
    entity: "cart",
    fields: ["items.product.id", "items.product.shipping_profile.id"],
    filters: { id },
  })
  const [profile] = await container
    .resolve(Modules.FULFILLMENT)
    .listShippingProfiles({ type: "default" })
  const bare = (cart?.items ?? []).flatMap(({ product }) =>
    profile && product && !product.shipping_profile ? [product.id] : [],
  )
  return new StepResponse(
    [...new Set(bare)].map((product_id) => ({
      [Modules.PRODUCT]: { product_id },
      [Modules.FULFILLMENT]: { shipping_profile_id: profile?.id },
    })),
  )
})

/** The shop's own checkout needs no shipping profile, so a product may have none. A cart's does. */
export const profileCartProductsWorkflow = createWorkflow(
  "profile-cart-products",
  (cart: { id: string }) => {
    createRemoteLinkStep(planProfilesStep(cart.id))
    return new WorkflowResponse(undefined)
  },
)
