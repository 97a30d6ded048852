import type { MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http"
import type { NewStockAlert } from "#contract/demand"
import { DEMAND } from "../../../modules/demand"
import { addStockAlert } from "../../../workflows/stock/demand"

export async function GET(req: MedusaStoreRequest, res: MedusaResponse): Promise<void> {
  const customerId = req.auth_context?.actor_id
  const { alerts } = req.scope.resolve(DEMAND)
  res.json({ alerts: customerId ? await alerts.ofCustomer(customerId) : [] })
}

export async function POST(
  req: MedusaStoreRequest<NewStockAlert>,
  res: MedusaResponse,
): Promise<void> {
  const customer_id = req.auth_context?.actor_id || null
  await addStockAlert(req.scope, { ...req.validatedBody, customer_id })
  res.json({})
}
