import { readSheet } from "read-excel-file/node"
import { deskOf, newRecipient, newTrackingNumber } from "../../../../backend/test/support/desk"
import { line } from "../../../../backend/test/support/orders"
import { postexFile, postexRow } from "../../../../backend/test/support/statements"
import { control } from "../../account/support/signing-in"
import { expectSoundPage, visit } from "../../support/page-checks"
import { chooseFiles, file } from "../support/choose-files"
import { expect, test, unique } from "../support/fixtures"
import { finishSheet, openOrder, panel } from "./support/desk"

test.use({ viewport: { width: 360, height: 640 } })

test("40 parcels are labelled and booked in 15 taps, and settled in 15 more @slow", async ({
  page,
  admin,
}) => {
  test.setTimeout(300_000)
  const desk = deskOf(admin)
  const phone = await desk.stocked(50, 20_000)
  const name = unique("Parcel")
  const orders = []
  while (orders.length < 40) {
    const order = await desk.place([line(phone)], { customer: { ...newRecipient(), name } })
    orders.push({ ...order, balance: order.total, tracking_number: newTrackingNumber() })
  }

  let taps = 0
  const tap = (target) => (taps++, target.click())
  // The button, and then the file.
  const choose = (target, content: string) => (
    (taps += 2),
    chooseFiles(target, file("PostEx.csv", content, "text/csv"))
  )
  const [bar, sheet] = [panel(page, "Selected"), page.getByRole("dialog")]

  // Other tests have new orders too, so a search stands in for the tap on Orders.
  await visit(page, `/staff/orders?search=${name}`)
  taps++
  await tap(control(page, "Select"))
  await tap(control(page, "Select All 40"))
  await tap(control(bar, "Confirm 40"))
  await tap(control(sheet, "Yes, Confirm"))
  await expect(sheet).toBeHidden({ timeout: 120_000 })

  await tap(control(bar, "Book"))
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    tap(sheet.getByRole("link", { name: "Download Sheet of 40" })),
  ])
  const [, ...booked] = await readSheet(await download.path())
  expect(booked.map((row) => row.slice(0, 2))).toEqual(
    orders.map(({ number }) => [String(number), 20_250]),
  )

  const numbers = [
    "Order Reference Number,Tracking Number",
    ...orders.map((order) => `${order.number},${order.tracking_number}`),
  ]
  await choose(control(sheet, "Upload the Courier’s File"), numbers.join("\n"))
  await tap(control(sheet, "PostEx"))
  await expectSoundPage(page)
  await tap(control(sheet, "Save and Dispatch 40"))
  await expect(sheet).toBeHidden({ timeout: 120_000 })

  await tap(control(bar, "Print"))
  await tap(control(page, "Print 40 Labels"))
  expect(taps).toBeLessThanOrEqual(15)
  await expect(page.getByRole("article").first()).toContainText(
    new RegExp(`Collect Rs. 20,250.*${orders[0].tracking_number}`),
  )
  const pages = async () =>
    String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g).length
  expect(await pages()).toBe(10)
  await page.getByLabel("4 × 6 in").check()
  expect(await pages()).toBe(40)
  await expectSoundPage(page)

  const [short, mangled, back, ...plain] = orders
  const rows = [
    postexRow(short, "Delivered", 20_000),
    postexRow({ ...mangled, tracking_number: "2.63E+13" }),
    postexRow(back, "Return"),
    ...plain.map((order) => postexRow(order)),
  ]
  taps = 0
  await tap(page.getByRole("navigation", { name: "Staff" }).getByRole("link", { name: "Today" }))
  await tap(page.getByRole("link", { name: "Settle a courier’s statement" }))
  await choose(control(page, "Upload a Statement"), postexFile(...rows))
  // 789,500 collected, less 4% and 40 times 287.50.
  await expect(panel(page, "Totals")).toContainText("Bank should showRs. 746,420")
  await expectSoundPage(page)
  await control(page, "Take It Off").click()
  await control(page, `It Is #${mangled.number}`).click()
  await tap(control(page, "Settle 40 Parcels"))
  await expect(page.getByText("40 parcels settled")).toBeVisible({ timeout: 120_000 })
  expect(taps).toBeLessThanOrEqual(15)

  const settled = (await desk.list({ q: name, limit: 100 })).orders.reverse()
  expect(settled.map(({ status, total, balance }) => [status, total, balance])).toEqual(
    orders.map((order) =>
      order === back
        ? ["dispatched", 20_250, 20_250]
        : ["delivered", order === short ? 20_000 : 20_250, 0],
    ),
  )
  expect(await phone.level()).toEqual([10, 0])
  await openOrder(page, back)
  await control(page, "I Have It Back").click()
  await control(sheet, "Refused at the door").click()
  await finishSheet(page, "Yes, It Came Back")
  expect(await phone.level()).toEqual([11, 0])
})

test("in a batch each order succeeds or says why not, and the rest can be tried again @slow", async ({
  page,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/409/)
  const desk = deskOf(admin)
  const phone = await desk.stocked(1)
  const customer = { name: unique("Batch") }
  const [first, second] = [
    await desk.place([line(phone)], { customer }),
    await desk.place([line(phone)], { customer }),
  ]

  await visit(page, `/staff/orders?search=${customer.name}`)
  await control(page, "Select").click()
  for (const { number } of [second, first]) await page.getByLabel(`Select #${number}`).check()
  await control(page, "Confirm 2").click()
  await control(page, "Yes, Confirm").click()
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    new RegExp(`1 of 2 done.*#${second.number} .*sold out`),
  )

  await admin.setStock(phone, 2)
  await finishSheet(page, "Try 1 Again")
  expect(await phone.level()).toEqual([2, 2])
})
