import type { MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http"
import type { QuoteRequest } from "#contract/checkout"
import { readShoppersQuote } from "../../../../queries/orders/quote"
import { actorIdOf } from "../../../guards/guard"

export async function POST(
  req: MedusaStoreRequest<QuoteRequest>,
  res: MedusaResponse,
): Promise<void> {
  const { quote } = await readShoppersQuote(req.scope, {
    ...req.validatedBody,
    customer_id: actorIdOf(req),
  })
  res.json({ quote })
}
