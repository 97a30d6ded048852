import type { MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http"
import { uuid } from "#contract/schemas/fields"
import { DEMAND } from "../../../../modules/demand"
import { withdrawStockAlert } from "../../../../workflows/stock/demand"
import { parse } from "../../../validation"

export async function GET(req: MedusaStoreRequest, res: MedusaResponse): Promise<void> {
  const key = parse(uuid, req.params.key)
  const { alerts } = req.scope.resolve(DEMAND)
  res.json({ waiting: await alerts.has(key, req.auth_context?.actor_id || null) })
}

export async function DELETE(req: MedusaStoreRequest, res: MedusaResponse): Promise<void> {
  const key = parse(uuid, req.params.key)
  await withdrawStockAlert(req.scope, key, req.auth_context?.actor_id || null)
  res.json({})
}
