import type { MiddlewareRoute } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { SHOP_SETTINGS } from "../../../modules/shop-settings"
import { profileCartProductsWorkflow } from "../../../workflows/profile-cart-products"
import { guard } from "../../guards/guard"
import { limitOrders } from "../../guards/limits"
import { takeTurn } from "../../guards/take-turn"

// Completing a cart reserves stock, so any visitor could make the shop look sold out.
const requireCartCheckout = guard(async (req) => {
  if (!(await req.scope.resolve(SHOP_SETTINGS).read()).cart_checkout) {
    throw new MedusaError(
      MedusaError.Types.FORBIDDEN,
      "This shop takes orders at /store/chat-checkout. Completing a cart needs the cart_checkout setting.",
      "cart_checkout_off",
    )
  }
})

const profileProducts = guard(async (req) => {
  await profileCartProductsWorkflow(req.scope).run({ input: { id: String(req.params.id) } })
})

export const cartMiddlewares: MiddlewareRoute[] = [
  {
    matcher: "/store/carts/:id/complete",
    methods: ["POST"],
    middlewares: [requireCartCheckout, guard(limitOrders), takeTurn, profileProducts],
  },
]
