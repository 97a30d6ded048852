import sharp from "sharp"
import { control, dialog } from "../account/support/signing-in"
import { expectSoundPage, visit } from "../support/page-checks"
import { addListedProducts } from "../support/product-list"
import { expect, test } from "./support/fixtures"
import { openSetting, save, visitOnce } from "./support/settings"

test("a page shows, with its links, once the owner has written it @slow", async ({
  page,
  visitor,
  changeShop,
}) => {
  await changeShop({})
  expect((await visitor.request.get("/pages/returns")).status()).toBe(404)

  await visit(page, "/staff/settings")
  const sheet = await openSetting(page, "Information pages")
  await expectSoundPage(page)
  await save(sheet, { Returns: "Within 7 days.\n\n<i>Bring the box.</i>" })

  await visitOnce(visitor, "/products/iphone-16", "has", "/pages/returns")
  await expect(visitor.getByRole("link", { name: "Returns" })).toHaveCount(2)
  await expect(visitor.getByRole("link", { name: "Warranty" })).toHaveCount(0)
  await visitor.getByRole("main").getByRole("link", { name: "Returns" }).click()
  await expect(visitor.getByRole("main").getByRole("paragraph")).toHaveText([
    "Within 7 days.",
    "<i>Bring the box.</i>",
  ])
  await expectSoundPage(visitor)
  expect(await (await visitor.request.get("/sitemap.xml")).text()).toContain("/pages/returns<")
})

test("the settings give the feeds' addresses @slow", async ({ page, baseURL }) => {
  await visit(page, "/staff/settings")

  const sheet = await openSetting(page, "Catalogue feeds")

  await expect(sheet).toContainText(`${baseURL}/feeds/meta.csv`)
  await expect(sheet).toContainText(`${baseURL}/feeds/google.xml`)
  await expectSoundPage(page)
})

test("one tap gives a category's prices as text and as pictures @slow", async ({
  page,
  admin,
  baseURL,
}) => {
  const cables = Array.from({ length: 15 }, (_, at) => ({
    title: `Cable ${at + 1}`,
    price: 1000 + at,
  }))
  const { name, path, products } = await addListedProducts(admin, page, [
    ...cables,
    { title: "Gone", variants: [{ price: 5, stock: 0 }] },
  ])
  await visit(page, "/staff/prices")

  await control(page, name).click()

  const sheet = dialog(page, name)
  const text = sheet.getByLabel("For a broadcast")
  await expect(text).toHaveValue(/Cable 9: Rs. 1,008\nCable 10: Rs. 1,009\n/)
  const written = await text.inputValue()
  expect(written.endsWith(`Cable 15: Rs. 1,014\n\nOrder: ${baseURL}${path}`)).toBe(true)
  const link = await sheet.getByRole("link", { name: "Send on WhatsApp" }).getAttribute("href")
  expect(new URL(link).searchParams.get("text")).toBe(written)

  await control(sheet, "Next picture").click()
  await expect(sheet.getByAltText("picture 2 of 2")).toHaveJSProperty("naturalWidth", 1080)
  await expectSoundPage(page)
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    sheet.getByRole("link", { name: "Save Picture" }).click(),
  ])
  expect(await sharp(await download.path()).metadata()).toMatchObject({
    format: "png",
    width: 1080,
    height: 1920,
  })

  await control(sheet, "Close").click()
  await admin.setPrice(products[0], products[0].variants[0], 999)
  await expect
    .poll(async () => (await admin.store.get(`/store/catalog/${products[0].handle}`)).product.price)
    .toBe(999)
  await control(page, name).click()
  await expect(text).toHaveValue(/Cable 1: Rs. 999\n/)
})
