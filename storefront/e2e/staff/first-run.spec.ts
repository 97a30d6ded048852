import { demoProducts } from "../../../seed/products"
import { signInAsOwner } from "../../../backend/test/support/admin"
import { folderWithShop, removeFolder, startShop } from "../../../backend/test/support/shop"
import { control, dialog } from "../account/support/signing-in"
import { cardTitles, toast } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test as staffTest } from "./support/fixtures"
import { expectLoaded, save, settingRow, visitOnce } from "./support/settings"

// The demo can't be put back, so this shop is the test's own.
const test = staffTest.extend<object, { shopUrl: string }>({
  shopUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
    async ({}, provide) => {
      const cwd = folderWithShop()
      const shop = await startShop({ cwd })
      await provide(shop.url)
      await shop.stop()
      removeFolder(cwd)
    },
    { scope: "worker", timeout: 180_000 },
  ],
  admin: [
    async ({ shopUrl }, provide) => provide(await signInAsOwner(shopUrl)),
    { scope: "worker" },
  ],
  baseURL: ({ shopUrl }, provide) => provide(shopUrl),
})

test("the first-run list leads from the demo to a shop of the owner's own @slow", async ({
  page,
  visitor,
  admin,
}) => {
  test.slow()
  const list = page.getByRole("region", { name: "Set up your shop" })
  const done = list.getByRole("img", { name: "Done" })
  const contactLinks = visitor.locator("a[href^='https:'], a[href^='tel:'], a[href^='mailto:']")
  await visit(page, "/")
  await expect(list.getByRole("link")).toHaveCount(2)
  await expectSoundPage(page)
  await visit(visitor, "/")
  await expect(visitor.getByText("This is a demo shop")).toBeVisible()
  await expect(visitor.getByText("Set up your shop")).toBeHidden()

  await list.getByRole("link", { name: "Put your first product on sale" }).click()
  await expect(dialog(page)).toContainText("Add")
  const own = await admin.createProduct()
  const [edited] = (await admin.store.get("/store/catalog?category=charger")).products
  await admin.post(`/admin/products/${edited.id}`, { title: "My charger" })

  await test.step("remove the demo, which leaves shoppers no dead contact", async () => {
    await visit(page, "/staff/settings")
    await settingRow(page, "Remove the demo").click()
    await expect(dialog(page)).toContainText(`${demoProducts.length - 1} products, 4 slides`)
    await expect(dialog(page).getByRole("listitem")).toHaveText(["My charger"])
    await control(dialog(page), "Close").click()

    await visit(page, "/")
    await control(list, "Remove the demo").click()
    await control(dialog(page), "Remove the Demo").click()
    await expect(toast(page)).toContainText("Demo removed", { timeout: 60_000 })
    await expect(done).toHaveCount(2)
    await expect(cardTitles(page)).toHaveText([own.title, "My charger"])

    await visitOnce(visitor, "/", "lacks", "This is a demo shop")
    await expect(cardTitles(visitor)).toHaveText([own.title, "My charger"])
    await expect(visitor.getByRole("region", { name: "Featured" })).toBeHidden()
    await visit(visitor, `/products/${edited.handle}`)
    await expectLoaded(visitor.getByRole("main").locator("img").first())
    await expect(contactLinks).toHaveCount(0)
  })

  await test.step("add a WhatsApp number, which ends the list", async () => {
    await list.getByRole("link", { name: "Add your WhatsApp number" }).click()
    await save(dialog(page, "Contacts"), { "WhatsApp number": "0300 1234567" })
    await expect(settingRow(page, "Remove the demo")).toBeHidden()
    for (const name of ["More", "View the Shop"])
      await page.getByRole("link", { name, exact: true }).click()
    await expect(control(page, "Add Product")).toBeVisible()
    await expect(list).toBeHidden()

    await visitOnce(visitor, `/products/${own.handle}`, "has", "phone=923001234567")
    await expect(contactLinks).toHaveCount(2)
  })

  await test.step("a shop without a product is still asked for its first", async () => {
    for (const { id } of [own, edited]) await admin.delete(`/admin/products/${id}`)
    await expect(async () => {
      await visit(page, "/")
      await expect(list.getByRole("link")).toHaveText(["Put your first product on sale"], {
        timeout: 2000,
      })
    }).toPass()
  })

  await test.step("an empty shop offers nothing that leads to an empty list", async () => {
    await expect(list).not.toContainText("Remove the demo")
    await visitOnce(visitor, "/phones/new", "lacks", "Phones by budget")
    await visit(page, "/staff")
    await expect(list).toBeVisible()
    await expect(page.getByRole("list", { name: "To do" })).toBeHidden()
    await visit(page, "/staff/orders")
    await expect(page.getByRole("searchbox", { name: "Search orders" })).toBeVisible()
    await expect(page.getByRole("navigation", { name: "States" })).toBeHidden()
    await visit(page, "/staff/more")
    await expect(page.getByRole("navigation", { name: "More" }).getByRole("link")).toHaveText([
      "Prices",
      "Books",
      "Shop Settings",
      "Team",
      "View the Shop",
      "Dashboard",
      "Help",
    ])

    await admin.createProducts([60_000, 120_000].map((price) => ({ price })))
    await visitOnce(visitor, "/phones/new", "has", "Under Rs. 100,000")
    await expect(
      visitor.getByRole("navigation", { name: "Phones by budget" }).getByRole("link"),
    ).toHaveText(["Under Rs. 75,000", "Under Rs. 100,000"])
  })
})
