import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import type { SetUpResult } from "#contract/operator"
import { SHOP_SETTINGS } from "../../../modules/shop-settings"
import { setUpShopWorkflow } from "../../../workflows/set-up-shop"

export async function POST(req: MedusaRequest, res: MedusaResponse<SetUpResult>): Promise<void> {
  const { result: publishable_key } = await setUpShopWorkflow(req.scope).run()
  const users = await req.scope.resolve(Modules.USER).listUsers({}, { take: 1 })
  const demoSettled = await req.scope.resolve(SHOP_SETTINGS).isDemoSettled()
  res.json({ publishable_key, has_owner: users.length > 0, demo_due: !demoSettled })
}
