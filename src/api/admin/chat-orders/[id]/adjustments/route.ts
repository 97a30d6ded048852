import { adjustOrder } from "../../../../../workflows/desk/money/adjust"
import { orderWrite } from "../../write"

export const POST = orderWrite("adjustment", adjustOrder)
