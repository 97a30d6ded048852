import { AxeBuilder } from "@axe-core/playwright"
import { expect, test, type Page, type Response } from "@playwright/test"

export const PHONE = { width: 360, height: 740 }
export const DESKTOP = { width: 1280, height: 800 }

/** Opens a page and waits until its controls answer. */
export async function visit(page: Page, path: string): Promise<Response | null> {
  const response = await page.goto(path)
  // The toaster is the last part of the shell to load.
  await page.locator("section[aria-label^=Notifications]").waitFor({ state: "attached" })
  return response
}

/** No accessibility violation and no sideways scroll. A test that runs once checks both widths. */
export async function expectSoundPage(page: Page): Promise<void> {
  const before = page.viewportSize() ?? PHONE
  for (const size of test.info().project.name === "once" ? [DESKTOP, PHONE] : [before]) {
    await page.setViewportSize(size)
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ["violations"] })
      .setLegacyMode()
      .analyze()
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
    expect(faults, `axe at ${size.width} px`).toEqual([])
    expect(await page.evaluate(sidewaysScroll), `sideways scroll at ${size.width} px`).toBe(0)
  }
  await page.setViewportSize(before)
}

function sidewaysScroll(): number {
  const scrollers = [document.documentElement, ...document.querySelectorAll("[role=dialog] > div")]
  return Math.max(...scrollers.map((element) => element.scrollWidth - element.clientWidth))
}
