import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readDeskOrder } from "../../../../queries/desk/order"
import { findTicket } from "../../../../queries/order"
import { adoptOrder } from "../../../../workflows/desk/adopt"
import { editOrder } from "../../../../workflows/desk/terms/edit"
import { withOrdersLocked } from "../../../../workflows/lock"
import { orderWrite } from "../write"

export async function GET({ scope, params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = String(params.id)
  if (!(await findTicket(scope, id))) await withOrdersLocked(scope, () => adoptOrder(scope, id))
  res.json({ order: await readDeskOrder(scope, id) })
}

export const POST = orderWrite("edit", editOrder)
