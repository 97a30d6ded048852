import { addNote } from "../../../../../workflows/desk/add-note"
import { orderWrite } from "../../write"

export const POST = orderWrite(addNote)
