import { takeStep } from "../../../../../workflows/orders/steps"
import { orderWrite } from "../../write"

export const POST = orderWrite("step", takeStep)
