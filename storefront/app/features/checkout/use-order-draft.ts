import type { OrderSummary } from "#contract/order-message"
import { cartItems } from "~/features/cart/cart-line"
import type { CheckedCart } from "~/features/cart/check-cart"
import { usePhone } from "~/features/shop/use-phone"
import { useShop } from "~/features/shop/use-shop"
import type { OrderDraft } from "./order-request"
import type { Preferences } from "./stored-preferences"
import { tidyDetails } from "./tidy-details"

export interface ShownOrder {
  /** As the shop is asked for it. */
  draft: OrderDraft
  /** As the message tells it. */
  summary: OrderSummary
  phoneError: string | undefined
}

export function useOrderDraft(cart: CheckedCart, preferences: Preferences): ShownOrder {
  const shop = useShop()
  const pickup = shop.pickup && preferences.pickup
  const customer = tidyDetails(preferences.details, pickup)
  const phone = usePhone(customer.phone)
  const totals = pickup
    ? { ...cart.totals, delivery_charge: 0, total: cart.totals.subtotal }
    : cart.totals
  return {
    draft: { items: cartItems(cart.buyable), pickup, customer, expected_total: totals.total },
    summary: {
      ...totals,
      shopName: shop.name,
      items: cart.buyable,
      pickup,
      customer: { ...customer, phone: phone.number ?? customer.phone },
    },
    phoneError: phone.error,
  }
}
