import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import type { UrduTextInput } from "#contract/urdu-texts"
import { SHOP_SETTINGS } from "../../../modules/shop-settings"
import { readUrduTexts } from "../../../queries/shop/urdu"

export async function GET(
  req: MedusaRequest<never, Paging & { q?: string }>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await readUrduTexts(req.scope, req.validatedQuery))
}

export async function POST(req: MedusaRequest<UrduTextInput>, res: MedusaResponse): Promise<void> {
  await req.scope.resolve(SHOP_SETTINGS).keepUrdu(req.validatedBody)
  res.json({})
}
