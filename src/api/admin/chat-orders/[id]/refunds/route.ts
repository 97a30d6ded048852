import { recordRefund } from "../../../../../workflows/orders/payments"
import { orderWrite } from "../../write"

export const POST = orderWrite("refund", recordRefund, () => "order")
