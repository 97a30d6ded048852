import type { LinkDefinition, MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { graph } from "./graph"

export const DELIVERY_TYPE_CODE = "shop-delivery"

/** The shipping option that stands for the shop's delivery charge. */
export async function findDeliveryOption(
  container: MedusaContainer,
): Promise<{ id: string } | undefined> {
  const options = await graph<{ id: string; type: { code: string } | null }>(container, {
    entity: "shipping_option",
    fields: ["id", "type.code"],
  })
  return options.find(({ type }) => type?.code === DELIVERY_TYPE_CODE)
}

/** Medusa's own cart can't deliver a product that has no shipping profile. The first is the shop's. */
export async function findShippingProfile(container: MedusaContainer): Promise<string | undefined> {
  const [profile] = await container
    .resolve(Modules.FULFILLMENT)
    .listShippingProfiles({}, { select: ["id"], order: { created_at: "ASC" }, take: 1 })
  return profile?.id
}

export async function shippingLinks(
  container: MedusaContainer,
  productIds: string[],
): Promise<LinkDefinition[]> {
  const shipping_profile_id = await findShippingProfile(container)
  if (!shipping_profile_id) return []
  return productIds.map((product_id) => ({
    [Modules.PRODUCT]: { product_id },
    [Modules.FULFILLMENT]: { shipping_profile_id },
  }))
}
