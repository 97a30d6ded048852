import type { Locator, Page } from "@playwright/test"
import type { Admin, TestVariant } from "../../../../backend/test/support/admin"
import { control, dialog } from "../../account/support/signing-in"
import { chooseFiles, file } from "./choose-files"

export function phone(size: string, Color: string, price: number, stock?: number): TestVariant {
  const [RAM, Storage] = size.split("/").map((part) => `${part}GB`)
  return { options: { RAM, Storage, Color }, price, stock }
}

/** As Medusa has them, in the order of the variants. */
export async function pricesOf(admin: Admin, { id }: { id: string }): Promise<number[]> {
  const { variants } = (await admin.get(`/admin/products/${id}`)).product
  return variants.sort((a, b) => a.variant_rank - b.variant_rank).map((v) => v.prices[0].amount)
}

export function rows(page: Page): Locator {
  return page.getByRole("list", { name: "Rows" }).locator("> li")
}

export function line(page: Page, number: number): Locator {
  return rows(page).filter({ has: page.getByText(`Line ${number}`, { exact: true }) })
}

export function filters(page: Page): Locator {
  return page.getByRole("navigation", { name: "Kinds of rows" }).getByRole("link")
}

export function option(page: Page, name: string): Locator {
  return page.getByRole("list", { name: "Options" }).getByRole("button", { name })
}

export function outcome(page: Page): Locator {
  return page.getByRole("status").filter({ hasText: "The sheet" })
}

export function csv(name: string, lines: string[]) {
  return file(name, lines.join("\r\n"), "text/csv")
}

export function upload(page: Page, sheet: ReturnType<typeof file>) {
  return chooseFiles(control(page, "Upload Excel or CSV"), sheet)
}

export async function undo(page: Page) {
  await control(page, "Undo").click()
  await control(dialog(page, "Undo this sheet?"), "Undo Sheet").click()
}
