import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { inWholeRupees } from "../domain/orders/promotions"

/**
 * Medusa works out promotions in fractions of a rupee, and has no hook between that and a cart's or
 * an order's totals. So the one method that all of them call is wrapped.
 */
export function roundPromotions(container: MedusaContainer): void {
  const service = container.resolve(Modules.PROMOTION)
  const compute = service.computeActions.bind(service)
  service.computeActions = async (codes, sale, ...rest) => {
    const lines = [...(sale.items ?? []), ...(sale.shipping_methods ?? [])]
    const worth = lines.map(
      ({ id, subtotal, original_total }) =>
        [id, Math.max(Number(subtotal), Number(original_total))] as const,
    )
    return inWholeRupees(await compute(codes, sale, ...rest), Object.fromEntries(worth))
  }
}
