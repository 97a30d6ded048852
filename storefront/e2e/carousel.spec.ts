import type { Page } from "@playwright/test"
import { inDatabase } from "../../backend/test/support/database"
import { expect, test } from "./support/fixtures"
import { cardTitles } from "./support/locators"
import { visit } from "./support/page-checks"

const carousel = (page: Page) => page.getByRole("region", { name: "Featured" })
const control = (page: Page, name: string) => carousel(page).getByRole("button", { name })

async function expectSlide(page: Page, number: number) {
  const slide = carousel(page).getByRole("group", { name: new RegExp(`^${number} of`) })
  await expect(slide.locator("img")).toBeInViewport({ ratio: 0.9 })
}

test("the arrows and dots move through the slides in order, and wrap @both", async ({
  page,
  admin,
}) => {
  const { images } = await admin.store.get("/store/carousel")
  await visit(page, "/")
  await control(page, "Previous slide").click()
  await expectSlide(page, images.length)
  await control(page, "Next slide").click()
  await expectSlide(page, 1)
  await control(page, "Go to slide 3").click()
  await expectSlide(page, 3)
  await expect(carousel(page).getByRole("link")).toContainText(images[2].title ?? "")
  await carousel(page).getByRole("link").click()
  await expect(page).toHaveURL(images[2].link)
})

test("a swipe brings the next slide, without following the link @slow", async ({ page }) => {
  await visit(page, "/")
  await expect(carousel(page).locator("img").nth(1)).toBeAttached()
  const { x, y, width, height } = (await carousel(page).boundingBox())!
  await page.mouse.move(x + width * 0.9, y + height / 2)
  await page.mouse.down()
  await page.mouse.move(x + width * 0.2, y + height / 2, { steps: 5 })
  await page.mouse.up()
  await expectSlide(page, 2)
  await expect(page).toHaveURL("/")
})

test("the slides advance every five seconds until paused @slow", async ({ page }) => {
  const current = carousel(page).locator("[aria-current=true]")
  await page.clock.install()
  await visit(page, "/")
  // Under reduced motion they start paused.
  await page.clock.pauseAt(Date.now() + 60_000)
  await expect(current).toHaveAccessibleName("Go to slide 1")

  await control(page, "Play slides").click()
  await page.clock.runFor(4999)
  await expect(current).toHaveAccessibleName("Go to slide 1")
  await page.clock.runFor(1)
  await expect(current).toHaveAccessibleName("Go to slide 2")

  await control(page, "Pause slides").click()
  await page.clock.runFor(11_000)
  await expect(current).toHaveAccessibleName("Go to slide 2")
})

test("the slides play by themselves where motion is welcome @slow", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" })
  await visit(page, "/")
  await expect(control(page, "Go to slide 2")).toHaveAttribute("aria-current", "true")
})

test("a shop without slides shows nothing in their place @slow", async ({ page }) => {
  const setActive = (active: boolean) =>
    inDatabase(process.env.TEST_SHOP_FOLDER!, `update carousel_slide set is_active = ${active}`)
  const homeHasSlides = async () =>
    (await (await page.request.get("/")).text()).includes("Featured")
  try {
    await setActive(false)
    await expect.poll(homeHasSlides).toBe(false)
    await visit(page, "/")
    await expect(cardTitles(page).first()).toBeVisible()
    await expect(carousel(page)).toHaveCount(0)
  } finally {
    await setActive(true)
    await expect.poll(homeHasSlides).toBe(true)
  }
})

test("a slide's words keep their side of the picture in Urdu @both @slow", async ({
  page,
  admin,
}) => {
  const [{ title }] = (await admin.store.get("/store/carousel")).images
  async function leftEdgeAt(path: string) {
    await visit(page, path)
    return page
      .getByRole("group")
      .getByText(title, { exact: true })
      .evaluate((words) => words.parentElement.offsetLeft)
  }

  expect([await leftEdgeAt("/"), await leftEdgeAt("/ur")]).toEqual([0, 0])
})
