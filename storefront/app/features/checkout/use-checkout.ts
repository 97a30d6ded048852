import type { CartItem } from "#contract/checkout"
import { cartItems, changeCart, type CartLine } from "~/entities/cart/cart"
import type { LiveCart } from "~/entities/cart/checked-cart"
import { storedCode } from "~/entities/cart/code"
import { withoutItems } from "~/entities/cart/edits"
import {
  changePreferences,
  storedPreferences,
  trimDetails,
  usePhone,
  type Preferences,
} from "~/entities/order/customer-details"
import { NO_PROGRESS, storedProgress } from "~/entities/order/sending/progress"
import type { OrderContents } from "~/entities/order/sending/request"
import type { EarlierOrder } from "~/entities/order/sending/stage"
import { useOwnOrders, useSending, type Sending } from "~/entities/order/sending/use-sending"
import { useShop } from "~/entities/shop/shop"
import { useStoredValue } from "~/lib/stored-value"

export interface Checkout extends Sending {
  contents: OrderContents
  phoneError: string | undefined
}

export function useCheckout(
  cart: LiveCart,
  preferences: Preferences,
  known: EarlierOrder | undefined,
): Checkout {
  const shop = useShop()
  const pickup = shop.pickup && preferences.pickup
  const customer = trimDetails(preferences.details, pickup)
  const phone = usePhone(customer.phone)
  const totals = pickup
    ? { ...cart.totals, delivery_charge: 0, total: cart.totals.total - cart.totals.delivery_charge }
    : cart.totals
  const contents = {
    items: cartItems(cart.buyable),
    prices: cart.buyable.map(({ unit_price }) => unit_price),
    pickup,
    code: (!cart.code.problem && cart.code.text) || undefined,
    customer,
    expected_total: totals.total,
  }
  const summary = {
    ...totals,
    shopName: shop.name,
    items: cart.buyable,
    pickup,
    customer: { ...customer, phone: phone.number ?? customer.phone },
  }
  const offline = cart.check === "unreachable"
  const sending = useSending({ store: storedProgress(), contents, summary, offline, known })
  return { ...sending, contents, phoneError: phone.error }
}

/**
 * The order that this cart made before somebody signed in or out. Its customer gets it back from
 * their account, and anybody else learns only its number.
 */
export function useOrderOfCart(lines: CartLine[] = []): { known?: EarlierOrder; awaited: boolean } {
  const recorded = useStoredValue(storedProgress())?.recorded
  const ordered = recorded ? [] : lines.filter(({ ordered_as }) => Number.isInteger(ordered_as))
  const number = ordered[0]?.ordered_as
  const own = useOwnOrders(number !== undefined)
  if (number === undefined) return { awaited: false }
  const token = own.data?.find((order) => order.number === number)?.token ?? null
  return {
    known: { number, token, items: cartItems(ordered), replaceable: token !== null },
    awaited: own.isFetching && !own.isFetchedAfterMount,
  }
}

/** Leaves an order to the shop: its items, code and note go, and no later order replaces it. */
export function closeOrder(items: CartItem[]): void {
  // What was added to a line since stays, and is in no order.
  changeCart((lines) =>
    withoutItems(lines, items).map((line) => ({ ...line, ordered_as: undefined })),
  )
  storedCode.set("")
  changePreferences({ details: { ...storedPreferences.get().details, note: undefined } })
  storedProgress().set(NO_PROGRESS)
}
