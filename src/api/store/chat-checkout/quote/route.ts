import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { QuoteRequest } from "#contract/checkout"
import { readQuote } from "../../../../queries/orders/quote"

export async function POST(req: MedusaRequest<QuoteRequest>, res: MedusaResponse): Promise<void> {
  res.json({ quote: await readQuote(req.scope, req.validatedBody) })
}
