import { takeBack } from "../../../../../workflows/desk/life/take-back"
import { orderWrite } from "../../write"

export const POST = orderWrite("return", takeBack)
