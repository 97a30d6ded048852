import type { MiddlewareRoute } from "@medusajs/framework/http"
import { routeOf } from "../../../medusa-patches/matched-route"
import { SHOP_SETTINGS } from "../../../modules/shop-settings"
import { findCart, findPayingCartId, isGuests, type CartRecord } from "../../../queries/cart"
import { forbidden, notAllowed, notFound } from "../../../refusals"
import { attachGuestWorkflow, detachGuest } from "../../../workflows/carts/guest"
import { profileCartProducts } from "../../../workflows/carts/profile-products"
import { lockOn } from "../../../workflows/lock"
import { isMedusas } from "../../access/routes"
import { actorIdOf, guard, isRead, type GuardedRequest } from "../../guards/guard"
import { holdLock, holdOrdersLock } from "../../guards/hold-lock"
import { limitCarts, limitOrders } from "../../guards/limits"
import { on } from "../../on"
import { checkCart, checkLineChange, checkNewLine, type CartBody, type Line } from "./contents"

const NO_CART = "You have no cart with this id."
const NEEDS_CARTS = / \/store\/(carts|payment-collections|shipping-options)\b/

const carts = new WeakMap<object, CartRecord>()

function cartOf(req: object): CartRecord {
  return carts.get(req) ?? notFound(NO_CART)
}

/** Products take a `cart_id` too, to be priced for that cart. */
async function cartIdOf(req: GuardedRequest, route: string, id?: string): Promise<unknown> {
  if (id && route.includes("/carts/")) return id
  if (id && route.includes("/payment-collections/")) {
    return (await findPayingCartId(req.scope, id)) ?? notFound(NO_CART)
  }
  return req.body?.cart_id ?? req.query.cart_id
}

/** Stands before every route of Medusa's that names a cart. */
const requireUsableCart = guard(async (req, res) => {
  const route = routeOf(req)
  if (!route || !isMedusas(route.name)) return
  // Completing a cart reserves stock, so any visitor could make the shop look sold out.
  if (
    NEEDS_CARTS.test(route.name) &&
    !(await req.scope.resolve(SHOP_SETTINGS).read()).cart_checkout
  ) {
    forbidden(
      "This shop takes orders at /store/chat-checkout. Carts need the cart_checkout setting.",
      "cart_checkout_off",
    )
  }
  const id = await cartIdOf(req, route.name, route.params.id)
  // Medusa's validator refuses an id that is not text.
  if (typeof id !== "string") return
  if (!isRead(req)) await holdLock(req, res, lockOn(`cart:${id}`))

  const cart = await findCart(req.scope, id)
  if (!cart || !(isGuests(cart) || cart.customer_id === actorIdOf(req))) notFound(NO_CART)
  carts.set(req, cart)
  if (isRead(req) || route.name.endsWith("/complete")) return
  if (cart.completed_at) notAllowed("This cart is an order now, and can't be changed.")
  // A completion that failed has left one.
  if (cart.customer_id && isGuests(cart)) await detachGuest(req.scope, id)
})

const checkWrite = guard<CartBody>(async (req, res) => {
  const [body, cart] = [req.validatedBody, carts.get(req)]
  checkCart(body, cart)
  const isGuest = cart ? isGuests(cart) : !actorIdOf(req)
  const guest_email = isGuest ? body.email && body.email.toLowerCase() : undefined
  body.additional_data = { ...body.additional_data, guest_email }
  if (isGuest) delete body.email
  if (!cart || guest_email) await limitCarts(req as GuardedRequest, res)
})

const checkAdded = guard<Line>((req) => checkNewLine(req.validatedBody, cartOf(req)))

const checkChanged = guard<Partial<Line> | undefined>((req) =>
  checkLineChange(String(req.params.line_id), cartOf(req), req.validatedBody),
)

const prepareOrder = guard(async (req) => {
  const cart = cartOf(req)
  if (cart.completed_at) return
  await profileCartProducts(req.scope, cart.id)
  if (cart.email && isGuests(cart)) {
    await attachGuestWorkflow(req.scope).run({ input: { id: cart.id, email: cart.email } })
  }
})

const CART = "/store/carts/:id"

export const cartMiddlewares: MiddlewareRoute[] = [
  { matcher: "/store", middlewares: [requireUsableCart] },
  on("POST", "/store/carts", checkWrite),
  on("POST", CART, checkWrite),
  on("POST", `${CART}/line-items`, checkAdded),
  on("POST", `${CART}/line-items/:line_id`, checkChanged),
  on("DELETE", `${CART}/line-items/:line_id`, checkChanged),
  on("POST", `${CART}/complete`, limitOrders, holdOrdersLock, prepareOrder),
]
