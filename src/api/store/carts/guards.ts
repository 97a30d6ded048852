import type { MiddlewareRoute } from "@medusajs/framework/http"
import { SHOP_SETTINGS } from "../../../modules/shop-settings"
import { forbidden } from "../../../refusals"
import { profileCartProducts } from "../../../workflows/profile-cart-products"
import { guard } from "../../guards/guard"
import { holdOrdersLock } from "../../guards/hold-lock"
import { limitOrders } from "../../guards/limits"
import { on } from "../../on"

// Completing a cart reserves stock, so any visitor could make the shop look sold out.
const requireCartCheckout = guard(async (req) => {
  if (!(await req.scope.resolve(SHOP_SETTINGS).read()).cart_checkout) {
    forbidden(
      "This shop takes orders at /store/chat-checkout. Completing a cart needs the cart_checkout setting.",
      "cart_checkout_off",
    )
  }
})

const profileProducts = guard((req) => profileCartProducts(req.scope, String(req.params.id)))

export const cartMiddlewares: MiddlewareRoute[] = [
  on(
    "POST",
    "/store/carts/:id/complete",
    requireCartCheckout,
    limitOrders,
    holdOrdersLock,
    profileProducts,
  ),
]
