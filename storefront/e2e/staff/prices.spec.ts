import { MAX_SHEET_BYTES, MAX_SHEET_ROWS } from "#contract/price-sheet"
import { readFile } from "node:fs/promises"
import { chooseFromMenu, control, dialog, input, submit } from "../account/support/signing-in"
import { pageTitle, toast } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { chooseFiles, file } from "./support/choose-files"
import { expect, unique } from "./support/fixtures"
import {
  csv,
  filters,
  line,
  outcome,
  phone,
  pricesOf,
  rows,
  option,
  undo,
  upload,
} from "./support/prices"
import { test } from "./support/sheet-memory"
import { viewAs } from "./support/products"

test.use({ permissions: ["clipboard-read", "clipboard-write"] })

test("a pasted list is marked up, matched by hand, applied and undone, sparing newer prices", async ({
  page,
  visitor,
  context,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED/)
  const [title, other] = ["Comet", "Meteor"].map(unique)
  const [comet, meteor] = await admin.createProducts([
    {
      title,
      brand: "vivo",
      variants: [
        phone("6/128", "Black", 40_000),
        phone("6/128", "Blue", 40_000),
        phone("8/256", "Black", 50_000),
      ],
    },
    {
      title: other,
      brand: "vivo",
      variants: [phone("4/64", "Red", 20_000), phone("4/64", "Gold", 20_000)],
    },
  ])
  const list = `*VIVO* 🔥\n${title} 6/128 @41.5k\n${title} 8/256 = 4,000/-\n${other} Star 4/64 21000`
  const box = input(page, "A list from a chat")

  await visit(page, "/covers")
  await chooseFromMenu(page, "Prices")
  await page.evaluate(() => navigator.clipboard.writeText(" "))
  await control(page, "Paste List").click()
  await expect(page.getByRole("alert")).toContainText("Nothing was pasted")
  await page.evaluate((text) => navigator.clipboard.writeText(text), list)
  await context.setOffline(true)
  await control(page, "Paste List").click()
  await expect(box).toHaveValue(list)
  await expect(page.getByText("Could not send the prices")).toBeVisible()
  await context.setOffline(false)
  await page.reload()
  await control(page, "Preview List").click()
  await expect(pageTitle(page)).toHaveText("Pasted list")
  await page.goBack()
  await expect(box).toHaveValue(list)
  await page.goForward()

  await option(page, "Markup None").click()
  await submit(dialog(page), "Update Preview", { "Rupees or per cent": "a lot" })
  await expect(dialog(page).getByRole("alert")).toContainText("A markup is rupees")
  await submit(dialog(page), "Update Preview", { "Rupees or per cent": "1,000" })
  await expect(line(page, 2)).toContainText("Cost Rs. 41,500")
  await expect(line(page, 2)).toContainText("Rs. 40,000 → Rs. 42,500")
  await expect(line(page, 3)).toContainText("Rs. 50,000 → Rs. 5,000 Down 90%")
  await expect(filters(page)).toHaveText([
    "All 3",
    "Steep 1",
    "Skipped 1",
    "Changed 2",
    "Headings 1",
  ])
  await expect(rows(page)).toHaveText([/Line 3/, /Line 2/, /Line 4/])
  await expect(page.getByText("1 steep not ticked")).toBeInViewport()
  await expectSoundPage(page)

  await control(line(page, 4), "Match by Hand").click()
  await expect(input(dialog(page), "Find a product")).toHaveValue(other)
  await dialog(page).getByRole("radio", { name: other }).check()
  await dialog(page).getByRole("combobox").selectOption("Gold")
  await expectSoundPage(page)
  await control(dialog(page), "Match").click()
  await expect(line(page, 4)).toContainText("Rs. 20,000 → Rs. 22,000")

  await admin.setPrice(comet, comet.variants[2], 51_000)
  await page.reload()
  await line(page, 3).getByRole("checkbox", { name: "Yes, sell it for Rs. 5,000" }).check()
  await control(page, "Apply").click()
  await expect(outcome(page)).toContainText("The sheet is applied")
  await page.getByRole("link", { name: "1 row was left alone" }).click()
  await expect(rows(page)).toHaveText([/Line 3.*has changed to Rs. 51,000/])
  expect(await pricesOf(admin, comet)).toEqual([42_500, 42_500, 51_000])
  expect(await pricesOf(admin, meteor)).toEqual([20_000, 22_000])
  await viewAs(visitor, title, "Rs. 42,500")

  await page.getByRole("link", { name: "Done" }).click()
  await expect(box).toBeEmpty()
  const latest = page.getByRole("region", { name: "Past sheets" }).getByRole("listitem").first()
  const [{ applied }] = (await admin.get("/admin/price-sheets?limit=1")).sheets
  await expect(latest).toContainText(applied.by)
  await latest.getByRole("link").click()
  await admin.setPrice(meteor, meteor.variants[1], 23_000)
  await undo(page)
  await expect(outcome(page)).toContainText("The sheet is undone")
  await expect(outcome(page)).toBeInViewport({ ratio: 1 })
  await expect(line(page, 2)).toContainText("Undone")
  await expect(line(page, 4)).toContainText("Left alone")
  expect(await pricesOf(admin, comet)).toEqual([40_000, 40_000, 51_000])
  expect(await pricesOf(admin, meteor)).toEqual([20_000, 23_000])

  await page.goBack()
  await control(page, "Paste List").click()
  await expect(line(page, 4)).toContainText("Rs. 23,000 → Rs. 22,000")
  await option(page, "Markup Rs. 1,000").click()
  await control(dialog(page), "Use No Markup").click()
  await expect(line(page, 4)).toContainText("Rs. 23,000 → Rs. 21,000")
  await control(line(page, 4), "Change Match").click()
  await control(dialog(page), "Forget the Match").click()
  await expect(line(page, 4)).toContainText("Skipped")
  await page.goBack()
  await expect(box).toHaveValue(list)
})

test("an unknown heading is asked about, and a steep change without its tick stays off sale @slow", async ({
  page,
  admin,
}) => {
  const [title, heading] = ["Orbit", "Lot"].map(unique)
  const variants = [phone("6/128", "Black", 40_000), phone("8/256", "Black", 50_000)]
  const product = await admin.createProduct({ title, variants })
  const list = `Salam\n*${heading}*\n${title} 6/128 41000 (was 42000)\n${title} 8/256 510`

  await visit(page, "/staff/prices")
  await input(page, "A list from a chat").fill(list)
  await control(page, "Preview List").click()
  await expect(page.getByRole("list", { name: "Questions" })).toContainText("Holds back 2 rows")
  await expect(control(page, "Apply")).toBeDisabled()
  await filters(page).getByText("Not used").click()
  await expect(rows(page)).toHaveText([/Salam/, new RegExp(heading), /was 42000/])

  await control(page, "Answer").click()
  await dialog(page).getByRole("radio", { name: "The ordinary phones" }).check()
  await expectSoundPage(page)
  await control(dialog(page), "Update Preview").click()
  await expect(page.getByRole("list", { name: "Answers" })).toContainText("The ordinary phones")
  await control(page, "Apply").click()

  await expect(outcome(page)).toContainText("1 row was left alone")
  expect(await pricesOf(admin, product)).toEqual([41_000, 50_000])
})

test("a sheet whose every row was left alone counts no change @slow", async ({ page, admin }) => {
  const title = unique("Nebula")
  const product = await admin.createProduct({ title, variants: [phone("6/128", "Black", 40_000)] })
  await visit(page, "/staff/prices")
  await input(page, "A list from a chat").fill(`${title} 6/128 41000`)
  await control(page, "Preview List").click()
  await expect(page.getByText("1 change", { exact: true })).toBeVisible()

  await admin.setPrice(product, product.variants[0], 42_000)
  await control(page, "Apply").click()

  await expect(outcome(page)).toContainText("The sheet did not go through")
  await expect(filters(page)).toHaveText([/All\s*1/, /Left alone\s*1/])
  await expect(page.getByText("0 changes")).toBeVisible()
  await expect(control(page, "Undo")).toBeHidden()
  const path = new URL(page.url()).pathname
  await page.getByRole("link", { name: "Done" }).click()
  await expect(page.locator(`li:has(a[href="${path}"])`)).toContainText("Not applied")
})

test("the form asks about a steep price, and says what shoppers will see @slow", async ({
  page,
  admin,
}) => {
  const product = await admin.createProduct({ title: unique("Nova"), price: 29_400 })
  const prices = [{ variant_id: product.variants[0].id, amount: 27_000, currency_code: "pkr" }]
  await admin.post("/admin/price-lists", {
    title: "Eid",
    description: "Eid",
    status: "active",
    prices,
  })
  const price = dialog(page).getByRole("textbox", { name: "Price (PKR)" })
  const question = dialog(page, "Is this price right?")

  await visit(page, `/staff/prices?search=${product.title}`)
  await expect(page.getByText("shoppers pay Rs. 27,000")).toBeVisible()
  await visit(page, `/staff/products?search=${product.title}`)
  await control(page, `Price and stock of ${product.title}`).click()
  await expect(dialog(page).getByRole("status")).toContainText("shoppers pay Rs. 27,000")
  await price.fill("294")
  await page.keyboard.press("Enter")
  await expect(control(question, "Save")).toBeDisabled()
  await expectSoundPage(page)
  await control(question, "Go Back").click()
  expect(await pricesOf(admin, product)).toEqual([29_400])

  await price.press("Enter")
  await question.getByRole("checkbox", { name: "Rs. 294" }).check()
  await control(question, "Save").click()
  await expect.poll(() => pricesOf(admin, product)).toEqual([294])
})

test("a file is asked about, adds products under a new brand, and may be very long @slow", async ({
  page,
  admin,
  priceHeaders,
  allowConsoleError,
}) => {
  allowConsoleError(/status of (400|404|422)/)
  const [title, brand, dealer, retail] = ["Buds", "Maker", "Dealer", "Retail"].map(unique)
  priceHeaders.push(`${dealer} Price`, `${retail} Price`)
  const sheet = csv("Monday.csv", [
    `Model,Brand,${dealer} Price,${retail} Price,Qty`,
    `${title},${brand},4000,4500,7`,
    `${title} Pro,${brand},call,call,`,
  ])
  async function answer(header: string) {
    await dialog(page, "Choose a column").getByRole("radio", { name: header }).check()
    await control(dialog(page), "Continue").click()
    await expect(option(page, "Price column")).toContainText(header)
  }

  await visit(page, "/staff/prices/gone")
  await page.getByRole("link", { name: "Start Again" }).click()
  await upload(page, file("Huge.csv", Buffer.alloc(MAX_SHEET_BYTES + 1)))
  await expect(page.getByRole("alert")).toContainText("10 MB")
  await upload(page, file("Broken.xlsx", "PK\x03\x04 and no more"))
  await expect(page.getByRole("alert")).toContainText(/Could not read the prices.*save/i)

  await upload(page, sheet)
  await answer(dealer)
  await expect(page.getByText("This would sell at your cost")).toBeVisible()
  await expect(line(page, 2)).toContainText("Rs. 4,000")
  await page.reload()
  await option(page, "Price column").click()
  await chooseFiles(control(dialog(page), "Choose the File"), sheet)
  await answer(retail)
  await expect(line(page, 2)).toContainText(`Rs. 4,500 Stock 7New brand: ${brand}`)
  await expect(line(page, 3)).toContainText(/Skipped.*call/)
  await control(line(page, 2), "Already in the Shop?").click()
  await expect(control(dialog(page), "Match")).toBeDisabled()
  await expect(control(dialog(page), "Forget the Match")).toBeHidden()
  await control(dialog(page), "Close").click()

  await option(page, "New products go in").click()
  await dialog(page).getByRole("combobox").selectOption("Headphones")
  await control(dialog(page), "Update Preview").click()
  await Promise.all([page.waitForResponse(/\/apply$/), control(page, "Apply").click()])
  await page.reload()
  await expect(outcome(page)).toContainText("The sheet is applied")
  await expect(outcome(page).getByRole("link", { name: "Add photos" })).toHaveAttribute(
    "href",
    "/staff/products?concern=no_photo",
  )
  await expectSoundPage(page)
  const added = () => admin.get(`/admin/products?q=${title}&fields=title,*categories`)
  expect((await added()).products).toMatchObject([
    { title: `${brand} ${title}`, categories: [{ handle: "headphone" }] },
  ])
  await undo(page)
  await expect(outcome(page)).toContainText("The sheet is undone")
  expect((await added()).count).toBe(0)
  expect((await admin.get(`/admin/collections?q=${brand}`)).count).toBe(0)

  await page.getByRole("link", { name: "Prices", exact: true }).click()
  const many = Array.from({ length: MAX_SHEET_ROWS }, (_, n) => `${title} N${n},Vivo,${1000 + n}`)
  await upload(page, csv("Everything.csv", ["Model,Brand,Price", ...many]))
  await expect(filters(page)).toHaveText(["All 20,000", "New 20,000", "Headings 1"], {
    timeout: 60_000,
  })
  await page.getByRole("link", { name: "Page 400" }).click()
  await expect(line(page, 20_001)).toContainText("Rs. 20,999")
  await expect(rows(page)).toHaveCount(50)
})

test("prices and stock are typed into the table, kept through mistakes, saved and exported @slow", async ({
  page,
  context,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED/)
  const [title, other] = ["Nebula", "Pouch"].map(unique)
  const [nebula, pouch] = await admin.createProducts([
    { title, variants: [phone("8/256", "Black", 60_000, 2), phone("8/256", "Blue", 61_000, 3)] },
    { title: other, category: "cover", price: 900 },
  ])
  const table = page.getByRole("region", { name: "All prices" })
  const allColors = input(table, `Price of ${title} 8GB / 256GB`)
  const blueStock = input(table, `Stock of ${title} 8GB / 256GB Blue`)

  await visit(page, "/staff/products")
  await page.getByRole("link", { name: "Update Prices" }).click()
  await input(table, "Find a product").fill(other)
  await expect(table.getByRole("status")).toHaveText("1 product")
  await input(table, `Price of ${other}`).fill("9000")
  await expect(table).toContainText("Was Rs. 900 · Up 900%")
  await control(table, "Save 1 Change").click()
  await expect(control(dialog(page, "Is this price right?"), "Save")).toBeDisabled()
  await control(dialog(page), "Go Back").click()
  await input(table, `Price of ${other}`).fill("950.5")
  await input(table, "Find a product").fill(title)
  await expect(allColors).toHaveAttribute("placeholder", "Varies")
  await allColors.fill("Rs. 62,500/-")
  await blueStock.fill("9")
  await expect(allColors).toHaveValue("62,500")
  await expect(table).toContainText(`${other}: Price must be in whole rupees.`)
  await expect(control(table, "Save")).toBeDisabled()
  await expectSoundPage(page)

  await input(table, "Find a product").fill(other)
  await input(table, `Price of ${other}`).fill("950")
  await context.setOffline(true)
  await control(table, "Save 3 Changes").click()
  await expect(toast(page)).toContainText("Could not save the changes")
  await context.setOffline(false)
  await page.reload()
  await control(table, "Save 3 Changes").click()
  await expect(outcome(page)).toContainText("The sheet is applied")
  await expect(rows(page).filter({ hasText: "Blue" })).toContainText(
    "Rs. 61,000 → Rs. 62,500 Stock 3 → 9",
  )
  expect(await pricesOf(admin, nebula)).toEqual([62_500, 62_500])
  expect(await pricesOf(admin, pouch)).toEqual([950])

  await page.goBack()
  await expect(input(table, `Price of ${other}`)).toHaveValue("950")
  await expect(control(table, "Discard")).toBeHidden()
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    table.getByRole("link", { name: "Export as CSV" }).click(),
  ])
  expect(await readFile(await download.path(), "utf8")).toMatch(new RegExp(`${title}.*Blue.*62500`))
})

test("a sheet's specifications are shown old and new before they are applied @slow", async ({
  page,
  admin,
}) => {
  const specs = [{ name: "Battery", value: "4000 mAh" }]
  const { title } = await admin.createProduct({ price: 5000, metadata: { specs } })
  const lines = ["Model,Price,Spec: Battery,Cameras", `${title},5000,5000 mAh,<b>50MP</b>`]

  await visit(page, "/staff/prices")
  await upload(page, csv("rates.csv", lines))

  await expect(rows(page)).toContainText("Battery: 4000 mAh → 5000 mAh Cameras: none → <b>50MP</b>")
  await expectSoundPage(page)
})
