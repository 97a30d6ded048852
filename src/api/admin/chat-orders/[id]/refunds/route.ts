import { refundOrder } from "../../../../../workflows/desk/money/refund"
import { orderWrite } from "../../write"

export const POST = orderWrite("refund", refundOrder)
