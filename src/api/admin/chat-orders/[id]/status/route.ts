import type { OrderStep } from "#contract/desk"
import { takeStep } from "../../../../../workflows/orders/steps"
import { orderWrite, type Reach } from "../../write"

function reachOf({ status, imeis = {} }: OrderStep): Reach {
  if (status === "delivered") return "order"
  return status === "cancelled" || Object.values(imeis).flat().length > 0 ? "all" : "stock"
}

export const POST = orderWrite("step", takeStep, reachOf)
