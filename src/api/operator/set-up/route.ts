import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SetUpResult } from "#contract/operator"
import { SHOP_SETTINGS } from "../../../modules/shop-settings"
import { readTeam } from "../../../queries/accounts/team"
import { setUpShop } from "../../../workflows/shop/set-up"

export async function POST(req: MedusaRequest, res: MedusaResponse<SetUpResult>): Promise<void> {
  const publishable_key = await setUpShop(req.scope)
  const team = await readTeam(req.scope)
  const demoSettled = await req.scope.resolve(SHOP_SETTINGS).isDemoSettled()
  res.json({
    publishable_key,
    has_owner: team.some(({ role }) => role === "owner"),
    demo_due: !demoSettled,
  })
}
