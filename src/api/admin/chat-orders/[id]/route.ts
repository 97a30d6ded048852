import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readDeskOrder } from "../../../../queries/orders/desk-order"
import { findOrderExtension } from "../../../../queries/orders/order"
import { withOrderLocked } from "../../../../workflows/lock"
import { readOrderForWrite } from "../../../../workflows/orders/change-order"
import { editOrder } from "../../../../workflows/orders/edit"
import { orderWrite } from "../write"

export async function GET({ scope, params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = String(params.id)
  if (!(await findOrderExtension(scope, id)))
    await withOrderLocked(scope, id, () => readOrderForWrite(scope, id))
  res.json({ order: await readDeskOrder(scope, id) })
}

export const POST = orderWrite("edit", editOrder)
