import type { Page } from "@playwright/test"
import { globSync, readFileSync } from "node:fs"
import path from "node:path"
import { newCustomer } from "../../../backend/test/support/accounts"
import { avatarMenu, control, dialog, visitAs } from "../account/support/signing-in"
import { visit } from "../support/page-checks"
import { expect, test } from "./support/fixtures"

/** The phrases and admin routes that only the staff's source has. Minifying leaves them as they are. */
function staffPhrases(): string[] {
  const cwd = path.join(test.info().config.rootDir, "../..")
  const files = globSync(["storefront/app/**/*.{ts,tsx}", "contract/**/*.ts"], { cwd }).filter(
    (name) => !/\.test\.|^contract\/(routes|calls)/.test(name),
  )
  const source = (ofStaff: boolean) =>
    files
      .filter((name) => name.includes("/staff") === ofStaff)
      .map((name) => readFileSync(path.join(cwd, name), "utf8"))
      .join()
  const others = source(false)
  const phrases = source(true).match(/(?<=["`])[A-Z][a-z]+( [\w,.]+){2,}|\/admin\/[\w-]+/g) ?? []
  return [...new Set(phrases)].filter((phrase) => !others.includes(phrase))
}

/** Gives a function that tells which of those the page has downloaded so far. */
function watchScripts(page: Page) {
  const addresses = new Set<string>()
  page.on("request", (request) => request.url().endsWith(".js") && addresses.add(request.url()))
  return async () => {
    const scripts = await Promise.all(
      Array.from(addresses, async (address) => (await page.request.get(address)).text()),
    )
    return staffPhrases().filter((phrase) => scripts.some((script) => script.includes(phrase)))
  }
}

test("a shopper's browser downloads none of the staff's code @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const { id, title, handle } = await admin.createProduct({ category: "cover" })
  const [ofOwner, ofShopper] = [page, visitor].map(watchScripts)
  async function shop() {
    for (const address of ["/", "/phones/new", `/products/${handle}?edit=${id}`, "/covers?add"]) {
      await visit(visitor, address)
    }
    await visitor.getByRole("link", { name: `View ${title}` }).click()
    await control(dialog(visitor), "Add to Cart").click()
    for (const address of ["/cart", "/checkout", "/profile"]) await visit(visitor, address)
  }

  await shop()
  const { login } = await newCustomer(admin.store)
  await visitAs(visitor, admin, login, "/")
  await shop()
  await avatarMenu(visitor).click()
  await expect(visitor.getByRole("menuitem", { name: "Sign Out" })).toBeVisible()
  expect(await ofShopper!()).toEqual([])

  await visit(page, `/covers?edit=${id}`)
  await expect(dialog(page, "Edit Product")).toBeVisible()
  expect(await ofOwner!()).toEqual(expect.arrayContaining(["/admin/products", "Add Used Phone"]))
})
