import type { HttpTypes } from "@medusajs/framework/types"
import { refuse, reject } from "../../../modules/chat-checkout/desk/refusal"
import { statusOf } from "../../../modules/chat-checkout/progress"
import { readOrder } from "../../../queries/order"
import { guard } from "../../guards/guard"

/** Medusa would let the customer say that the goods have arrived, and what their return costs. */
export const requirePlainReturn = guard(async ({ scope, validatedBody }) => {
  const { order_id, items, receive_now, return_shipping } =
    validatedBody as unknown as HttpTypes.StoreCreateReturn
  if (receive_now) reject("Only the shop can mark a return as received. Leave out receive_now.")
  if (return_shipping.price !== undefined) {
    reject("The shop sets what a return costs. Leave out return_shipping.price.")
  }
  if (items.length === 0) reject("Name at least one item to return.")
  if (items.some(({ quantity }) => !Number.isInteger(quantity))) {
    reject("Only whole units can be returned.")
  }
  if (statusOf(await readOrder(scope, order_id)) !== "delivered") {
    refuse("Only a delivered order can be returned.")
  }
})
