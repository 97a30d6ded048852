import { model } from "@medusajs/framework/utils"

/** Its `id` is that of a promotion which applies to Medusa's carts, and not to chat orders. */
export const CartOnlyPromotion = model.define("cart_only_promotion", {
  id: model.id().primaryKey(),
})
