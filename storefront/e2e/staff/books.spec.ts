import { booksOf } from "../../../backend/test/support/books"
import { deskOf, newImei, newPhone } from "../../../backend/test/support/desk"
import { control } from "../account/support/signing-in"
import { expectSoundPage, visit } from "../support/page-checks"
import { addProduct, amount, finishSheet, panel } from "./orders/support/desk"
import { expect, test, unique } from "./support/fixtures"

test.use({ viewport: { width: 360, height: 640 } })

test("a phone is bought, sold for a trade-in and a plan, and shows in the books @slow", async ({
  page,
  admin,
  visitor,
}) => {
  const [desk, books] = [deskOf(admin), booksOf(admin)]
  const phone = await desk.stocked(0, 50_000)
  const [{ title }, supplier, sheet] = [
    phone.product,
    unique("Hall Road"),
    page.getByRole("dialog"),
  ]

  await visit(page, "/staff/purchases/new")
  await page.getByLabel("Supplier", { exact: true }).fill(supplier)
  await addProduct(page, title)
  await page.getByLabel("How many").fill("2")
  await page.getByLabel("Cost of each").fill("41,000")
  await page.getByLabel("IMEIs").fill(`${newImei()}, ${newImei()}`)
  await expectSoundPage(page)
  await control(page, "Add to Stock · Rs. 82,000").click()
  await page.getByRole("link", { name: "Their Balance" }).click()
  await control(page, "Add a Payment or Credit").click()
  await sheet.getByLabel("Amount").fill("30000")
  await finishSheet(page, "Record Rs. 30,000")
  await expect(page.getByText("You owe Rs. 52,000")).toBeVisible()
  await expectSoundPage(page)

  await page.getByRole("navigation", { name: "Staff" }).getByRole("link", { name: "Sell" }).click()
  await addProduct(page, title)
  await page.getByLabel("Discount", { exact: true }).fill("10000")
  await expect(page.getByText("costs you Rs. 41,000, and would sell for Rs. 40,000")).toBeVisible()
  await page.getByLabel("Discount", { exact: true }).fill("")
  await page.getByRole("button", { name: "Rs. 50,000" }).click()
  await sheet.getByLabel("A part, or later").check()
  await sheet.getByLabel("Paid now").fill("5000")
  await finishSheet(page, "Sold at the Counter")

  await page.getByRole("link", { name: "Take a Trade-In" }).click()
  await page.getByLabel("Phone", { exact: true }).fill(unique("Old phone"))
  await page.getByLabel("IMEI", { exact: true }).fill(newImei())
  await page.getByLabel("You allow").fill("15000")
  await page.getByLabel("You sell it for").fill("19000")
  await page.getByLabel("Name", { exact: true }).fill("Bilal Ahmed")
  await page.getByLabel("Mobile number").fill(newPhone())
  await expectSoundPage(page)
  await page.getByRole("button", { name: "Take Rs. 15,000 Off" }).click()
  await expect(control(page, "Print the Slip")).toBeVisible()
  await page.emulateMedia({ media: "print" })
  await expect(page.getByRole("article")).toContainText(/Rs. 15,000, taken off order.*Bilal Ahmed/)
  await page.emulateMedia({ media: "screen" })

  await page.getByRole("link", { name: /^Order #/ }).click()
  await control(page, "Pay in Parts").click()
  await expectSoundPage(page)
  await finishSheet(page, "Save · Rs. 50,000 in all")
  const order = await desk.read({ id: page.url().split("/").at(-1) })
  await visit(visitor, order.url)
  await expect(panel(visitor, "Paying in parts").getByRole("listitem")).toHaveText([
    /Paid Rs. 20,000/,
    ...Array(3).fill(/Rs. 10,000/),
  ])

  await visit(page, "/staff/reports")
  await expectSoundPage(page)
  await page.getByRole("button", { name: `${title} 1 sold · profit Rs. 9,000` }).click()
  await expect(sheet.getByRole("link", { name: `#${order.number}` })).toBeVisible()

  await visit(page, `/staff/stock?search=${title}`)
  await control(page, "Take a Count").click()
  await page.getByLabel(`Count of ${title}`).fill("0")
  await expectSoundPage(page)
  await control(page, "Review").click()
  await finishSheet(page, "Save the Count")
  expect(await phone.history()).toEqual(["2 purchase", "-1 sale", "-1 count"])

  await visit(page, "/staff/cash?day=2020-06-01")
  await expect(amount(page, "Should be there")).toHaveText("Rs. 0")
  await control(page, "Close the Day").click()
  await sheet.getByLabel("Cash in the drawer").fill("200")
  await finishSheet(page, "Close the Day")
  await expect(page.getByText("Counted Rs. 200. Rs. 200 too much.")).toBeVisible()
  await expectSoundPage(page)
  expect((await books.cash("2020-06-02")).opening).toBe(200)
})

test("a product page offers a plan only with the full price beside it", async ({
  admin,
  visitor,
}) => {
  const { handle } = await admin.createProduct({ price: 60_000 })

  await admin.withSettings(
    { plans: { months: 6, advance_percent: 25, fee_percent: 10 } },
    async () => {
      await expect(async () => {
        await visit(visitor, `/products/${handle}`)
        await expect(
          visitor.getByText("Rs. 8,250 a month, Rs. 66,000 in all. Pay Rs. 16,500 now"),
        ).toBeVisible({ timeout: 500 })
      }).toPass()
    },
  )
})
