import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { SHOP_SETTINGS } from "../../../modules/shop-settings"

// Completing a cart reserves stock, so any visitor could make the shop look sold out.
async function requireCartCheckout(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  if (!(await req.scope.resolve(SHOP_SETTINGS).read()).cart_checkout) {
    throw new MedusaError(
      MedusaError.Types.FORBIDDEN,
      "This shop takes orders at /store/chat-checkout. Completing a cart needs the cart_checkout setting.",
      "cart_checkout_off",
    )
  }
  next()
}

export const cartMiddlewares: MiddlewareRoute[] = [
  { matcher: "/store/carts/:id/complete", methods: ["POST"], middlewares: [requireCartCheckout] },
]
