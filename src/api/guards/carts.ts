import { isDeepStrictEqual } from "node:util"
import type { MiddlewareRoute } from "@medusajs/framework/http"
import type { FieldPath } from "#contract/errors"
import { MAX_LINE_QUANTITY, MAX_ORDER_LINES } from "#contract/limits"
import { sumOf } from "../../domain/orders/records"
import { forbidden, invalidField, notAllowed, notFound } from "../../errors"
import { routeOf } from "../../medusa-patches/matched-route"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { findCart, findPayingCartId, isGuests, type CartRecord } from "../../queries/orders/cart"
import { quoteLines } from "../../queries/orders/quote"
import { requireRupeeSale } from "../../queries/shop/market"
import { lockOn } from "../../workflows/lock"
import {
  attachGuestWorkflow,
  detachGuest,
  linkShippingProfiles,
} from "../../workflows/orders/carts"
import { isMedusas } from "../access/routes"
import { on } from "../validation"
import { actorIdOf, guard, holdLock, holdOrdersLock, isRead, type GuardedRequest } from "./guard"
import { requireRoomFor } from "./input"
import { limitCarts, limitOrders } from "./limits"

interface Line {
  variant_id: string
  quantity: number
  metadata?: Record<string, unknown> | null
}

type Address = string | { id?: string; metadata?: unknown }

interface CartBody {
  email?: string | null
  region_id?: string | null
  currency_code?: string | null
  metadata?: unknown
  items?: Line[]
  shipping_address?: Address
  billing_address?: Address
  additional_data?: Record<string, unknown> | null
}

/** Only the variant that is being changed counts, so that a cart past the limit can be mended. */
function requireQuantity(lines: Line[], variantId: string, field: FieldPath): void {
  const same = lines.filter(({ variant_id }) => variant_id === variantId)
  if (sumOf(same, ({ quantity }) => quantity) > MAX_LINE_QUANTITY) {
    invalidField(field, `A cart can have at most ${MAX_LINE_QUANTITY} of one variant.`)
  }
}

function checkCart(body: CartBody, cart?: CartRecord): void {
  const lines = body.items ?? []
  for (const [place, { variant_id }] of lines.entries()) {
    requireQuantity(lines, variant_id, ["items", place, "quantity"])
  }
  requireRoomFor(["metadata"], cart?.metadata, body.metadata)
  for (const field of ["shipping_address", "billing_address"] as const) {
    const [given = {}, own] = [body[field], cart?.[field]]
    // Medusa would show, and write to, the address of any cart.
    if (typeof given === "string" || (given.id !== undefined && given.id !== own?.id)) {
      invalidField([field], `Must be an address, or have the id of this cart's own.`)
    }
    requireRoomFor([field, "metadata"], given.id ? own?.metadata : null, given.metadata)
  }
}

function checkNewLine(line: Line, { items }: CartRecord): void {
  const isMerged = items.some(
    ({ variant_id, metadata }) =>
      variant_id === line.variant_id && isDeepStrictEqual(metadata ?? {}, line.metadata ?? {}),
  )
  if (!isMerged && items.length >= MAX_ORDER_LINES) {
    invalidField(["variant_id"], `A cart can have at most ${MAX_ORDER_LINES} lines.`)
  }
  requireQuantity([...items, line], line.variant_id, ["quantity"])
}

/** Without a `change`, the line is being removed. Medusa would remove any cart's. */
function checkLineChange(id: string, { items }: CartRecord, change?: Partial<Line>): void {
  const line = items.find((each) => each.id === id) ?? notFound("The cart has no such line.")
  if (!change?.quantity) return
  const after = items.map((each) => (each === line ? { ...line, ...change } : each))
  requireQuantity(after, line.variant_id, ["quantity"])
  requireRoomFor(["metadata"], line.metadata, change.metadata)
}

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

/** Medusa knows only counted stock, and not what staff have marked as sold out. */
async function refuseSoldOut(
  { scope }: Pick<GuardedRequest, "scope">,
  lines: Line[],
): Promise<void> {
  const soldOut = (await quoteLines(scope, lines)).find(({ problem }) => problem === "sold_out")
  if (soldOut && "title" in soldOut) notAllowed(`${soldOut.title} is sold out.`, "sold_out")
}

const checkWrite = guard<CartBody>(async (req, res) => {
  const [body, cart] = [req.validatedBody, carts.get(req)]
  checkCart(body, cart)
  await requireRupeeSale(req.scope, body)
  await refuseSoldOut(req, body.items ?? [])
  const isGuest = cart ? isGuests(cart) : !actorIdOf(req)
  const guest_email = isGuest ? body.email && body.email.toLowerCase() : undefined
  body.additional_data = { ...body.additional_data, guest_email }
  if (isGuest) delete body.email
  if (!cart || guest_email) await limitCarts(req as GuardedRequest, res)
})

const checkAdded = guard<Line>(async (req) => {
  checkNewLine(req.validatedBody, cartOf(req))
  await refuseSoldOut(req, [req.validatedBody])
})

const checkChanged = guard<Partial<Line> | undefined>((req) =>
  checkLineChange(String(req.params.line_id), cartOf(req), req.validatedBody),
)

const prepareOrder = guard(async (req) => {
  const cart = cartOf(req)
  if (cart.completed_at) return
  await linkShippingProfiles(req.scope, cart.id)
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
