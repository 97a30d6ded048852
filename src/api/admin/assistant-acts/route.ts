import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { readAssistantActs } from "../../../queries/accounts/assistants"

export async function GET(req: MedusaRequest<never, Paging>, res: MedusaResponse): Promise<void> {
  res.json(await readAssistantActs(req.scope, req.validatedQuery))
}
