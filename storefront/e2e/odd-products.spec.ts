import { expect, test } from "./support/fixtures"
import { pageTitle } from "./support/locators"
import { expectSoundPage, visit } from "./support/page-checks"
import { addListedProducts } from "./support/product-list"

// If it ran, its error would fail the test.
const SCRIPT = `</script><script>console.error("ran")</script>`

test("a long title, no picture, 12 colours, 20 configurations and markup all stay in shape @slow", async ({
  page,
  admin,
}) => {
  const title = `${SCRIPT} موبائل `.padEnd(120, "W")
  const variants = Array.from({ length: 20 }, (_, index) => ({
    price: 9_999_000 + index,
    options: { RAM: `${index + 1}GB`, Storage: "1TB", Color: `${SCRIPT} ${index % 12}` },
    metadata: { warranty: SCRIPT },
  }))
  const { path, products } = await addListedProducts(admin, page, [
    { title, description: SCRIPT, variants },
    {
      title: "Odd option",
      variants: [{ price: 1, options: { [SCRIPT]: "W".repeat(60) } }],
    },
    { title: "Odd notes", metadata: { notes: SCRIPT } },
  ])

  await visit(page, path)
  const card = page.getByRole("article").filter({ hasText: title })
  await expect(card).toContainText(/\+8.*\+19 more variants/)
  await expect(card.getByRole("img", { name: "No picture" })).toBeVisible()
  await expectSoundPage(page)

  await card.getByRole("link", { name: /^View/ }).click()
  await expect(page.getByRole("dialog").getByRole("radio")).toHaveCount(32)
  await expect(page.getByRole("button", { name: "Add to Cart" })).toBeInViewport({ ratio: 1 })
  await expectSoundPage(page)

  await page.reload()
  await expect(pageTitle(page)).toHaveText(title)
  await expect(page.getByRole("listitem").getByText(SCRIPT, { exact: true })).toBeVisible()
  await expectSoundPage(page)

  await visit(page, `/products/${products[1].handle}`)
  await expect(page.getByRole("group", { name: SCRIPT })).toBeVisible()
  await expectSoundPage(page)

  await visit(page, `/products/${products[2].handle}`)
  await expect(page.getByText(SCRIPT)).toBeVisible()
})

test("markup in the shop's own settings stays text", async ({ page, changeShop }) => {
  await changeShop({ name: "<b>Shop</b> & Sons", opening_hours: SCRIPT })
  await visit(page, "/phones/new")
  await expect(page.getByRole("banner")).toContainText("<b>Shop</b> & Sons")
  await expect(page.getByRole("contentinfo")).toContainText(SCRIPT)
})
