import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { INFO_PAGES, INFO_TITLES, type InfoPage } from "#contract/info-pages"
import { notFound } from "../../../../errors"
import { SHOP_SETTINGS } from "../../../../modules/shop-settings"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<{ page: InfoPage }>,
): Promise<void> {
  const name = INFO_PAGES.find((known) => known === req.params.name)
  const text = name && (await req.scope.resolve(SHOP_SETTINGS).read()).pages[name]
  if (!text) notFound("The shop has no such page.")
  res.json({ page: { name, title: INFO_TITLES[name], text } })
}
