import { recordReturn } from "../../../../../workflows/orders/returns"
import { orderWrite } from "../../write"

export const POST = orderWrite("return", recordReturn)
