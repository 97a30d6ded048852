import { plain } from "../../../backend/test/support/pictures"
import { addSlide, setSlidesAside } from "../../../backend/test/support/slides"
import { control, dialog, input, submit } from "../account/support/signing-in"
import { checkout, line } from "../../../backend/test/support/orders"
import { pageTitle } from "../support/locators"
import { expect, test, unique } from "./support/fixtures"
import { choosePicture, expectLoaded, save, visitOnce } from "./support/settings"

// The dashboard takes its countries' flags from outside.
test.beforeEach(({ page }) =>
  page.route("https://cdn.jsdelivr.net/**", (route) => route.fulfill({ status: 204 })),
)

test("the Carousel page adds, words, orders, hides and deletes slides @slow", async ({
  page,
  visitor,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/400.*admin\/carousel/)
  const row = (place: number) => page.getByRole("listitem", { name: `Slide ${place}` })
  const alt = unique("Eid offer")
  const restore = await setSlidesAside(admin)
  try {
    await addSlide(admin)
    await page.goto("/app/carousel")
    await choosePicture(page, "Add Image", Buffer.from("<script></script>"))
    await expect(page.getByText("Please select an image file")).toBeVisible()
    await choosePicture(page, "Add Image", await plain(500, 200, "navy").png().toBuffer())

    await control(row(2), "Edit").click()
    await submit(dialog(page), "Save", { "Alt text": alt, Link: "javascript:alert(1)" })
    await expect(dialog(page).getByRole("alert")).toContainText("Must be a page of the shop")
    await save(dialog(page), { Link: "/covers" })
    await control(row(2), "Move up").click()
    await expect(row(1)).toContainText(alt)
    await visitOnce(visitor, "/", "has", alt)
    await expect(async () => {
      await visitor.reload()
      const first = visitor.getByRole("group", { name: "1 of 2" }).getByRole("link", { name: alt })
      expect(await first.evaluateAll((all) => all.map((link) => link.pathname))).toEqual([
        "/covers",
      ])
    }).toPass()

    await row(1).getByRole("switch", { name: "Shown" }).click()
    await visitOnce(visitor, "/", "lacks", alt)
    await control(row(1), "Delete").click()
    await control(page.getByRole("alertdialog"), "Delete").click()
    await expect(page.getByText("Slide deleted")).toBeVisible()
    await expect(row(2)).toBeHidden()
    expect((await admin.get("/admin/carousel")).images).toMatchObject([{ alt: null }])
  } finally {
    await restore()
  }
})

test("the product widget edits the shop's fields, over what somebody else saved meanwhile @slow", async ({
  page,
  visitor,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/409.*admin\/catalog/)
  const product = await admin.createProduct({
    metadata: { supplier: "Hall Road" },
    variants: ["Black", "Blue"].map((Color) => ({ price: 50_000, options: { Color }, stock: 9 })),
  })
  await page.goto(`/app/products/${product.id}`)
  await control(page, "Edit Details").click()
  const drawer = dialog(page, "Edit shop details")
  const color = drawer.getByRole("group", { name: "Black", exact: true })
  const variant = (name: string) => drawer.getByRole("group", { name: `${name} ·` })
  await input(color, "Color").fill("#112233")
  await choosePicture(color, "Add Picture", await plain(300, 300, "black").png().toBuffer())
  await expectLoaded(color.getByRole("img", { name: "In Black" }))
  await input(variant("Black"), "PTA status").click()
  await page.getByRole("option", { name: "Non-PTA" }).click()
  await input(variant("Black"), "Warranty").fill("7 days' check")
  await input(variant("Black"), "Earlier price (Rs.)").fill("Rs. 55,000/-")
  await variant("Blue").getByRole("switch", { name: "Sold out" }).click()

  await admin.setPrice(product, product.variants[0], 48_000)
  await submit(drawer, "Save", { "Additional notes": "Box and cable included" })
  await expect(drawer.getByRole("alert")).toContainText("Somebody changed this product")
  await expect(variant("Black")).toContainText("Rs. 48,000")
  await save(drawer)
  await expect(page.getByText("Non-PTA · 7 days' check · was Rs. 55,000")).toBeVisible()

  const path = `/products/${product.handle}`
  await expect(page.getByRole("link", { name: "View in shop" })).toHaveAttribute("href", path)
  await visitOnce(visitor, path, "has", "Box and cable included")
  for (const fact of ["Non-PTA", "7 days' check", "Rs. 48,000", "Rs. 55,000"]) {
    await expect(visitor.getByRole("main")).toContainText(fact)
  }
  expect((await admin.store.get(`/store/catalog/${product.handle}`)).product).toMatchObject({
    colors: [{ name: "Black", hex: "#112233", image: expect.any(String) }, { name: "Blue" }],
    variants: product.variants.map(({ id }, place) => ({ id, available: place === 0 })),
  })
  const { metadata } = (await admin.get(`/admin/products/${product.id}`)).product
  expect(metadata.supplier).toBe("Hall Road")

  await page.getByRole("link", { name: "Edit in shop" }).click()
  await expect(input(dialog(page), "Additional Notes")).toHaveValue("Box and cable included")
})

test("the dashboard leads to an order at the desk, and to the staff's pages @slow", async ({
  page,
  admin,
}) => {
  const { variants } = await admin.createProduct()
  const { order } = (await checkout(admin.store, [line(variants[0])])).body
  await page.goto(`/app/draft-orders/${order.id}`)
  await page.getByRole("link", { name: "Open at the desk" }).click()
  await expect(pageTitle(page)).toContainText(`#${order.number}`)

  await page.goBack()
  await control(page, "Go to the Shop").click()
  await page.getByRole("menuitem", { name: "Shop Settings" }).click()
  await expect(pageTitle(page)).toHaveText("Shop Settings")
})
