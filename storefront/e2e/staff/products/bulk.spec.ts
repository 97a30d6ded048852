import { line } from "../../../../backend/test/support/orders"
import { plain } from "../../../../backend/test/support/pictures"
import { control, dialog } from "../../account/support/signing-in"
import { button, field } from "../../checkout/support/shopping"
import { expectSoundPage, visit } from "../../support/page-checks"
import { finishSheet, panel } from "../orders/support/desk"
import { chooseFiles, file } from "../support/choose-files"
import { expect, test, unique } from "../support/fixtures"

test("selected products are hidden, shown, repriced with a preview, and put on sale @slow", async ({
  page,
  admin,
}) => {
  const word = unique("Bulk")
  const products = await admin.createProducts(
    [10_000, 20_000].map((price) => ({ title: `${word} ${price / 10_000}`, price })),
  )
  const shown = async () =>
    (await admin.store.get(`/store/catalog?q=${word.split(" ")[1]}`)).products
      .map(({ price }) => price)
      .sort()
  async function act(task: string) {
    await visit(page, `/staff/products?search=${word}`)
    await control(page, "Select").click()
    await control(page, "Select All 2").click()
    await control(panel(page, "Selected"), task).click()
  }

  await act("Hide")
  await finishSheet(page, "Save")
  await expect.poll(shown).toEqual([])
  await act("Show")
  await finishSheet(page, "Save")

  await act("Reprice")
  await field(page, "By").fill("5%")
  await expectSoundPage(page)
  await control(page, "Preview the Prices").click()
  await button(page, /^Apply/).click()
  await expect.poll(shown).toEqual([10_500, 21_000])

  await act("Start a Sale")
  await field(page, "Name").fill(word)
  await field(page, "Takes off").fill("500")
  await expectSoundPage(page)
  await finishSheet(page, "Save")
  await expect.poll(shown).toEqual([10_000, 20_500])
  await control(page, `End ${word}`).click()
  await finishSheet(page, "End It Now")
  await expect.poll(shown).toEqual([10_500, 21_000])

  const code = word.replace(" ", "").toUpperCase()
  const quote = async () =>
    (
      await admin.store.post("/store/chat-checkout/quote", {
        items: [line(products[0].variants[0])],
        code,
      })
    ).quote.discount
  await control(page, "Make a Code").click()
  await field(page, "Code").fill(code.toLowerCase())
  await field(page, "Takes off").fill("10%")
  await finishSheet(page, "Save")
  expect(await quote()).toBe(1050)
  await control(page, `End ${code}`).click()
  await finishSheet(page, "End It Now")
  expect(await quote()).toBe(0)
})

test("photos find their products by name, or one product after another @slow", async ({
  page,
  admin,
}) => {
  const [named, chosen, walked] = [
    await admin.createProduct(),
    await admin.createProduct(),
    await admin.createProduct(),
  ]
  const photos = async () =>
    Promise.all(
      [named, chosen, walked].map(
        async ({ id }) => (await admin.get(`/admin/catalog/${id}`)).product.images.length,
      ),
    )
  const picture = async (name: string, color: string) =>
    file(name, await plain(300, 300, color).jpeg().toBuffer())
  await expect
    .poll(async () => (await admin.get("/admin/catalog?concern=no_photo&limit=1")).products[0].id)
    .toBe(walked.id)

  await visit(page, "/staff/photos")
  await expect(page.getByText(walked.title)).toBeVisible()
  await chooseFiles(control(page, "Take Its Photo"), await picture("image.jpg", "green"))
  await expect(page.getByRole("main").getByText(chosen.title)).toBeVisible()

  const files = [
    picture(`${named.title} back.jpg`, "red"),
    picture(`${named.title.replaceAll(" ", "_")}.JPG`, "blue"),
    picture("IMG_0042.jpg", "gray"),
    picture("IMG_0043.jpg", "pink"),
  ]
  await chooseFiles(control(page, "Choose Photos"), ...(await Promise.all(files)))
  await expect(dialog(page, "2 of 4 photos matched")).toBeVisible()
  await expectSoundPage(page)
  await control(page, "Choose the product of IMG_0042.jpg").click()
  await button(dialog(page, "IMG_0042.jpg"), chosen.title).click()
  await finishSheet(page, "Add 3 Photos")
  expect(await photos()).toEqual([2, 1, 1])
})
