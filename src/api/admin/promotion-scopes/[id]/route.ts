import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { notFound } from "../../../../errors"
import { readPromotions } from "../../../../queries/orders/promotions"
import { setPromotionScope } from "../../../../workflows/orders/promotions"

async function promotionIn({
  scope,
  params,
}: MedusaRequest): Promise<{ id: string; carts_only: boolean }> {
  const [promotion] = await readPromotions(scope, [String(params.id)])
  return promotion ?? notFound("There is no such promotion.")
}

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ carts_only: (await promotionIn(req)).carts_only })
}

export async function POST(
  req: MedusaRequest<{ carts_only: boolean }>,
  res: MedusaResponse,
): Promise<void> {
  const { carts_only } = req.validatedBody
  await setPromotionScope(req.scope, (await promotionIn(req)).id, carts_only)
  res.json({ carts_only })
}
