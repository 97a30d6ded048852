import type { MedusaContainer } from "@medusajs/framework/types"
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
