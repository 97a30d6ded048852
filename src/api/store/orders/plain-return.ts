import type { HttpTypes } from "@medusajs/framework/types"
import { statusOf } from "../../../modules/chat-checkout/progress"
import { findDeliveryOption } from "../../../queries/delivery"
import { readOrder } from "../../../queries/order"
import { invalid, notAllowed } from "../../../refusals"
import { guard } from "../../guards/guard"

/** Medusa would let the customer say that the goods have arrived, and what their return costs. */
export const requirePlainReturn = guard<HttpTypes.StoreCreateReturn>(async (req) => {
  const { order_id, items, receive_now, return_shipping } = req.validatedBody
  if (receive_now) invalid("Only the shop can mark a return as received. Leave out receive_now.")
  if (return_shipping.price !== undefined) {
    invalid("The shop sets what a return costs. Leave out return_shipping.price.")
  }
  if (items.length === 0) invalid("Name at least one item to return.")
  if (statusOf(await readOrder(req.scope, order_id)) !== "delivered") {
    notAllowed("Only a delivered order can be returned.")
  }
  // Medusa adds the option's price to the order, which would charge for its delivery a second time.
  const delivery = await findDeliveryOption(req.scope)
  if (return_shipping.option_id === delivery?.id) return_shipping.price = 0
})
