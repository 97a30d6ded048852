import type { Page } from "@playwright/test"
import { setSlidesAside } from "../../../../backend/test/support/slides"
import { expect, test as base } from "./fixtures"

export const carousel = (page: Page) => page.getByRole("region", { name: "Featured" })

/** Waits for the cached home page to have this many slides. */
export async function untilHomeHas(page: Page, count: number) {
  const slides = async () =>
    (await (await page.request.get("/")).text()).split('aria-roledescription="slide"').length - 1
  await expect.poll(slides).toBe(count)
}

/** Each test starts without slides, and the demo's come back after it. */
export const test = base.extend<{ emptyCarousel: void }>({
  emptyCarousel: [
    async ({ admin, page }, provide) => {
      const { images } = await admin.store.get("/store/carousel")
      const restore = await setSlidesAside(admin)
      await untilHomeHas(page, 0)
      await provide()
      await restore()
      await untilHomeHas(page, images.length)
    },
    { auto: true },
  ],
})
