import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createCartWorkflow, updateCartWorkflow } from "@medusajs/medusa/core-flows"

/** The cart's guard moves a guest's address out of Medusa's sight, and this stores it. */
async function keep(
  { cart, additional_data }: { cart: unknown; additional_data?: Record<string, unknown> },
  { container }: { container: MedusaContainer },
): Promise<void> {
  const email = additional_data?.guest_email as string | null | undefined
  if (email === undefined) return
  await container.resolve(Modules.CART).updateCarts((cart as { id: string }).id, { email })
}

createCartWorkflow.hooks.cartCreated(keep)
updateCartWorkflow.hooks.cartUpdated(keep)
