import { setPlan } from "../../../../../workflows/orders/payments"
import { orderWrite } from "../../write"

export const POST = orderWrite("plan", setPlan, () => "order")
