import { setTimeout } from "node:timers/promises"
import type { PriceSheet } from "#contract/price-sheet"
import type { Store } from "./arena/shop"
import { COLORS, type Phone } from "./catalogue"

/** A row for each of the phones' first variants, so many rupees above its generated price. */
export function rowsFor(phones: Phone[], count: number, rise: number): string[] {
  const rows = phones.flatMap(({ brand, title, configurations }) =>
    configurations.flatMap(({ ram, storage, price }) =>
      Object.keys(COLORS).map(
        (color) => `${brand},${title} ${ram}/${storage},${color},"Rs. ${price + rise}"`,
      ),
    ),
  )
  return rows.slice(0, count)
}

export async function preview({ staff }: Store, rows: string[]): Promise<PriceSheet> {
  const body = new FormData()
  body.set("file", new Blob([["Company,Model,Colour,Rate", ...rows].join("\n")]), "rates.csv")
  const request = { method: "POST", body, headers: { "content-type": null } }
  return (await staff.fetch<{ sheet: PriceSheet }>("/admin/price-sheets", request)).sheet
}

export async function apply({ staff }: Store, { id }: PriceSheet): Promise<PriceSheet> {
  const path = `/admin/price-sheets/${id}`
  let { sheet } = await staff.fetch<{ sheet: PriceSheet }>(`${path}/apply`, { method: "POST" })
  while (sheet.status === "running") {
    await setTimeout(100)
    sheet = (await staff.fetch<{ sheet: PriceSheet }>(path, { query: { rows: false } })).sheet
  }
  return sheet
}
