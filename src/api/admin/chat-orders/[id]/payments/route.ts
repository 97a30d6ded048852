import { receiveMoney } from "../../../../../workflows/desk/money/pay"
import { orderWrite } from "../../write"

export const POST = orderWrite("payment", receiveMoney)
