import { addNote } from "../../../../../workflows/orders/change-order"
import { orderWrite } from "../../write"

export const POST = orderWrite("note", addNote, () => "order")
