import { AxeBuilder } from "@axe-core/playwright"
import { expect, test, type Page, type Response } from "@playwright/test"

export const PHONE = { width: 360, height: 740 }
export const DESKTOP = { width: 1280, height: 800 }

/** Opens a page and waits until its controls answer. */
export async function visit(page: Page, path: string): Promise<Response | null> {
  const response = await page.goto(path)
  // The toaster is the last part of the shell to load.
  await page.locator("section[aria-relevant]").waitFor({ state: "attached" })
  return response
}

/** No sideways scroll at either width, and no accessibility violation. */
export async function expectSoundPage(page: Page): Promise<void> {
  const own = page.viewportSize() ?? PHONE
  for (const size of [own.width === PHONE.width ? DESKTOP : PHONE, own]) {
    await page.setViewportSize(size)
    // Axe is slow, so `npm test` has it look only at the shoppers' pages, and at one width.
    if (process.env.TEST_ALL || (size === own && !test.info().file.includes("/e2e/staff/"))) {
      expect(await violationsOn(page), `axe at ${size.width} px`).toEqual([])
    }
    await expect.poll(() => page.evaluate(sidewaysScroll), `scroll at ${size.width} px`).toBe(0)
  }
}

async function violationsOn(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze()
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

function sidewaysScroll(): number {
  const scrollers = [document.documentElement, ...document.querySelectorAll("[role=dialog] > div")]
  return Math.max(...scrollers.map((element) => element.scrollWidth - element.clientWidth))
}
