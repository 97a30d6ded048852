import { undo } from "../../../../../workflows/orders/undo"
import { orderWrite } from "../../write"

export const POST = orderWrite("undo", undo)
