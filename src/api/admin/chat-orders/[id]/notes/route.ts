import { addNote } from "../../../../../workflows/desk/history"
import { orderWrite } from "../../write"

export const POST = orderWrite("note", addNote)
