// Medusa gives a cart the guest customer who has its address, and with that customer their group's
// prices and promotions. Here a guest's cart has only the address, until it becomes an order.
import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createWorkflow, transform } from "@medusajs/framework/workflows-sdk"
import { findOrCreateCustomerStep, updateCartsStep } from "@medusajs/medusa/core-flows"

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
