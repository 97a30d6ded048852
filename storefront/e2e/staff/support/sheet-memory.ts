import { formatMarkup } from "#contract/markup"
import { LAST_MARKUP } from "#contract/price-sheet"
import type { Admin } from "../../../../backend/test/support/admin"
import { test as base } from "./fixtures"

/** The shop learns a markup and a choice of columns only from a preview. */
async function preview(admin: Admin, headers: string[], terms: Record<string, string>) {
  const lines = [
    ["Model", "Qty", ...headers],
    ["Any phone", 1, ...headers.map(() => 1000)],
  ]
  const form = new FormData()
  for (const [name, text] of Object.entries(terms)) form.append(name, text)
  form.append("file", new File([lines.join("\n")], "Memory.csv"))
  return (await admin.post("/admin/price-sheets", form)).sheet
}

/** Starts with no markup, and puts the shop's back. Answers about `priceHeaders` are forgotten. */
export const test = base.extend<{ priceHeaders: string[] }>({
  priceHeaders: [
    async ({ admin }, provide) => {
      const { markup } = await preview(admin, [], { markup: LAST_MARKUP })
      if (markup) await preview(admin, [], { markup: "" })
      const headers: string[] = []
      await provide(headers)
      await preview(admin, headers, {
        markup: markup ? formatMarkup(markup) : "",
        columns: JSON.stringify({ price: "" }),
      })
    },
    { auto: true },
  ],
})
