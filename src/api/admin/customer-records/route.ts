import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CustomerQuery } from "#contract/customers"
import type { Paging } from "#contract/limits"
import { readCustomerRecords } from "../../../queries/orders/customers"

export async function GET(
  req: MedusaRequest<never, CustomerQuery & Paging>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await readCustomerRecords(req.scope, req.validatedQuery))
}
