import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paging } from "#contract/limits"
import type { PriceSheet, SheetPage, SheetSummary } from "#contract/price-sheet"
import { PRICE_SHEETS } from "../../modules/price-sheets"
import { readSigners } from "../signers"

async function readNamer(
  container: MedusaContainer,
): Promise<<Sheet extends SheetSummary>(sheet: Sheet) => Sheet> {
  const sign = await readSigners(container)
  const named = (deed: SheetSummary["applied"]): SheetSummary["applied"] => deed && sign(deed)
  return (sheet) => ({ ...sheet, applied: named(sheet.applied), undone: named(sheet.undone) })
}

export async function readSheet(
  container: MedusaContainer,
  id: string,
  withRows = true,
): Promise<PriceSheet> {
  const sheet = await container.resolve(PRICE_SHEETS).sheet(id, withRows)
  return (await readNamer(container))(sheet)
}

export async function readSheetPage(container: MedusaContainer, page: Paging): Promise<SheetPage> {
  const { sheets, count } = await container.resolve(PRICE_SHEETS).list(page)
  return { sheets: sheets.map(await readNamer(container)), count }
}
