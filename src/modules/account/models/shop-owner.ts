import { model } from "@medusajs/framework/utils"

/** Its `id` is a Medusa user's. Any other user, such as one who was invited, is an assistant. */
export const ShopOwner = model.define("shop_owner", { id: model.id().primaryKey() })
