import { adjustOrder } from "../../../../../workflows/orders/payments"
import { orderWrite } from "../../write"

export const POST = orderWrite("adjustment", adjustOrder, () => "order")
