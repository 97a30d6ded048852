import { recordPayment } from "../../../../../workflows/orders/payments"
import { orderWrite } from "../../write"

export const POST = orderWrite("payment", recordPayment, () => "order")
