import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { shippingLinks } from "../../queries/delivery"
import { graph } from "../../queries/graph"

interface CartRecord {
  items: { product: { id: string; shipping_profile?: { id: string } | null } | null }[]
}

/** The shop's own checkout needs no shipping profile, so a product may have none. A cart's does. */
export async function profileCartProducts(container: MedusaContainer, id: string): Promise<void> {
  const [cart] = await graph<CartRecord>(container, {
    entity: "cart",
    fields: ["items.product.id", "items.product.shipping_profile.id"],
    filters: { id },
  })
  const bare = (cart?.items ?? []).flatMap(({ product }) =>
    product && !product.shipping_profile ? [product.id] : [],
  )
  const links = await shippingLinks(container, [...new Set(bare)])
  if (links.length > 0) await container.resolve(ContainerRegistrationKeys.LINK).create(links)
}
