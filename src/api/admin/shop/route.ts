import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SettingsUpdate } from "#contract/shop"
import { SHOP_SETTINGS } from "../../../modules/shop-settings"
import { updateShopSettingsWorkflow } from "../../../workflows/shop/settings"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ shop: await req.scope.resolve(SHOP_SETTINGS).read() })
}

export async function POST(req: MedusaRequest<SettingsUpdate>, res: MedusaResponse): Promise<void> {
  await updateShopSettingsWorkflow(req.scope).run({ input: req.validatedBody })
  await GET(req, res)
}
