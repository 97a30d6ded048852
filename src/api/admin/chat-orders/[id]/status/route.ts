import { takeStep } from "../../../../../workflows/desk/life/take-step"
import { orderWrite } from "../../write"

export const POST = orderWrite("step", takeStep)
