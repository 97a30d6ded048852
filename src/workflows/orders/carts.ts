// Medusa gives a cart the guest customer who has its address, and with that customer their group's
// prices and promotions. Here a guest's cart has only the address, until it becomes an order.
import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils"
import { createWorkflow, transform } from "@medusajs/framework/workflows-sdk"
import { findOrCreateCustomerStep, updateCartsStep } from "@medusajs/medusa/core-flows"
import { graph } from "../../queries/graph"
import { shippingLinks } from "../../queries/shipping/delivery"

export async function detachGuest(container: MedusaContainer, id: string): Promise<void> {
  await container.resolve(Modules.CART).updateCarts(id, { customer_id: null })
}

export const attachGuestWorkflow = createWorkflow(
  "attach-guest",
  (cart: { id: string; email: string }) => {
    const guest = findOrCreateCustomerStep({ email: cart.email, hasAccount: false })
    updateCartsStep(
      transform({ cart, guest }, (data) => [
        { id: data.cart.id, customer_id: data.guest.customer?.id },
      ]),
    )
  },
)

interface CartRecord {
  items: { product: { id: string; shipping_profile?: { id: string } | null } | null }[]
}

/** The shop's own checkout needs no shipping profile, so a product may have none. A cart's does. */
export async function linkShippingProfiles(container: MedusaContainer, id: string): Promise<void> {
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
