import type { Page } from "@playwright/test"
import { cameraPhoto, plain } from "../../../backend/test/support/pictures"
import { addSlide } from "../../../backend/test/support/slides"
import { expectSoundPage, visit } from "../support/page-checks"
import { chooseFiles, file } from "./support/choose-files"
import { carousel, test, untilHomeHas } from "./support/empty-carousel"
import { expect } from "./support/fixtures"

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true })
const shownSlide = (page: Page) => carousel(page).getByRole("group")
let banner: ReturnType<typeof file>

test.beforeAll(async () => {
  banner = file("sale.png", await plain(500, 200, "teal").png().toBuffer(), "image/png")
})

test("the owner fills an empty carousel, and deletes from it @slow", async ({
  page,
  visitor,
  admin,
}) => {
  await visit(visitor, "/")
  await expect(visitor.getByText(/carousel|Add Image/)).toHaveCount(0)
  await visit(page, "/")
  await expect(page.getByText("Best at 2000 × 800 pixels")).toBeVisible()
  await expectSoundPage(page)

  await chooseFiles(button(page, "Add Image"), banner, banner)
  await expect(page.getByText("Image uploaded successfully!")).toBeVisible()
  await expect(page.getByText("New carousel image has been added")).toBeVisible()
  await expect(shownSlide(page)).toHaveAccessibleName("2 of 2")
  await expect(shownSlide(page).locator("img")).toBeInViewport({ ratio: 0.9 })
  const [first] = (await admin.get("/admin/carousel")).images

  await untilHomeHas(visitor, 2)
  await visit(visitor, "/")
  await expect(shownSlide(visitor)).toHaveAccessibleName("1 of 2")
  await expect(visitor.getByRole("button", { name: /^(Add Image|Delete|Edit)\b/ })).toHaveCount(0)
  const heading = (of: Page) => of.getByRole("heading", { name: "All Products" })
  const gap = async (of: Page) =>
    (await heading(of).boundingBox())!.y - (await carousel(of).boundingBox())!.y
  expect(await gap(page)).toBe(await gap(visitor))

  await button(page, "Delete this image").click()
  await page.keyboard.press("Escape")
  await button(page, "Delete this image").click()
  await button(page, "Delete Image").click()
  await expect(page.getByText("Image deleted successfully!")).toBeVisible()
  await expect(page.getByText("Carousel image has been removed")).toBeVisible()
  await expect(shownSlide(page).locator("img")).toBeInViewport({ ratio: 0.9 })
  expect((await admin.get("/admin/carousel")).images).toEqual([first])

  await button(page, "Delete this image").click()
  await button(page, "Delete Image").click()
  await expect(page.getByText("Shoppers see no carousel yet")).toBeVisible()
  await untilHomeHas(visitor, 0)
})

test("the owner orders, hides, links and describes slides @slow", async ({
  page,
  visitor,
  admin,
  baseURL,
}) => {
  for (const alt of ["Eid sale", "Covers"]) {
    await admin.post(`/admin/carousel/${(await addSlide(admin)).id}`, { alt })
  }
  await addSlide(admin)
  await untilHomeHas(page, 3)
  await visit(page, "/")
  const rows = page.getByRole("dialog", { name: "Carousel" }).locator("ol > li")
  const press = (row: number, name: string) => rows.nth(row).getByRole("button", { name }).click()

  await button(page, "Edit Carousel").click()
  await press(0, "Hide")
  await expect(rows.first()).toContainText("Hidden")
  await press(1, "Move down")
  await expect(rows).toContainText(["Eid sale", "Image 2", "Covers"])
  await expect(rows.last().getByRole("button", { name: "Move down" })).toBeFocused()
  await expectSoundPage(page)

  await press(1, "Link and Words")
  const link = page.getByRole("textbox", { name: "Link" })
  await page.getByLabel("Alt text").fill("Chargers in a row")
  await page.getByLabel("Title", { exact: true }).fill("<b>عید</b> offer")
  await link.fill("javascript:alert(1)")
  await page.touchscreen.tap(180, 8)
  await button(page, "Save").click()
  await expect(link).toHaveAccessibleDescription(/^Must be a page of the shop/)
  await expectSoundPage(page)
  await link.fill(` ${baseURL}/chargers`)
  await button(page, "Save").click()
  await expect(rows.nth(1)).toContainText("/chargers")

  await expect(async () => {
    await visit(visitor, "/")
    await expect(shownSlide(visitor)).toHaveText("<b>عید</b> offer", { timeout: 500 })
  }).toPass()
  await expect(shownSlide(visitor)).toHaveAccessibleName("1 of 2")
  await shownSlide(visitor).getByRole("link", { name: "Chargers in a row" }).click()
  await expect(visitor).toHaveURL("/chargers")

  await press(0, "Show")
  await untilHomeHas(visitor, 3)
})

test("an eleventh image and a failed delete are explained @slow", async ({
  page,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/\/admin\/carousel/)
  await Promise.all(Array.from({ length: 9 }, () => addSlide(admin)))
  await untilHomeHas(page, 9)
  await visit(page, "/")

  // The shop refuses this one while most of it is still on its way.
  const heavy = file("heavy.jpg", await cameraPhoto(2000, 2000, 60))
  await chooseFiles(button(page, "Add Image"), banner, heavy)
  await expect(page.getByText("Maximum 10 images allowed in carousel")).toBeVisible()
  await expect(shownSlide(page)).toHaveAccessibleName("10 of 10")

  await page.route("/admin/carousel/*", (route) => route.abort(), { times: 1 })
  await button(page, "Delete this image").click()
  await button(page, "Delete Image").click()
  await expect(page.getByText("The shop can't be reached.")).toBeVisible()
  await button(page, "Delete Image").click()
  await untilHomeHas(page, 9)
})
