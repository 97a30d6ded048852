import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { INFO_TITLES, type InfoPage } from "#contract/info-pages"
import { shownPages } from "../../../../domain/shop/settings"
import { notFound } from "../../../../errors"
import { SHOP_SETTINGS } from "../../../../modules/shop-settings"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<{ page: InfoPage }>,
): Promise<void> {
  const settings = await req.scope.resolve(SHOP_SETTINGS).read()
  const name = shownPages(settings).find((shown) => shown === req.params.name)
  if (!name) notFound("The shop has no such page.")
  res.json({ page: { name, title: INFO_TITLES[name], text: settings.pages[name] ?? "" } })
}
