import { undo } from "../../../../../workflows/desk/undo"
import { orderWrite } from "../../write"

export const POST = orderWrite("undo", undo)
