import type { ShopSettings } from "#contract/shop"
import { test as base, expect, type BrowserContext } from "@playwright/test"
import { signInAsOwner, type Admin } from "../../../backend/test/support/admin"

export { expect }
export { unique } from "../../../backend/test/support/admin"

export function watchConsole(context: BrowserContext, errors: string[]) {
  context.on("weberror", (thrown) => errors.push(String(thrown.error())))
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`)
  })
}

interface Fixtures {
  consoleErrors: string[]
  /** A console error in any tab fails the test, unless it matches a pattern given here. */
  allowConsoleError: (pattern: RegExp) => void
  /** Changes the shop's settings until the test ends. Resolves once pages show them. */
  changeShop: (settings: Partial<ShopSettings>) => Promise<void>
}

export const test = base.extend<Fixtures, { admin: Admin }>({
  admin: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
    async ({}, provide) => provide(await signInAsOwner()),
    { scope: "worker" },
  ],

  consoleErrors: async ({ context }, provide) => {
    const errors: string[] = []
    watchConsole(context, errors)
    await provide(errors)
  },

  allowConsoleError: [
    async ({ consoleErrors: errors }, provide) => {
      const allowed: RegExp[] = []
      await provide((pattern) => allowed.push(pattern))
      const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))
      expect(unexpected, "console errors").toEqual([])
    },
    { auto: true },
  ],

  changeShop: async ({ admin, playwright, baseURL }, provide) => {
    const { shop: before } = await admin.get("/admin/shop")
    const request = await playwright.request.newContext({ baseURL })
    const settingsOnPages = async (): Promise<string> => (await request.get("/cart.data")).text()

    async function save(settings: object): Promise<void> {
      const shown = await settingsOnPages()
      const { shop: earlier } = await admin.get("/admin/shop")
      const { shop: saved } = await admin.post("/admin/shop", settings)
      // The desk's settings are on no cached page.
      if (JSON.stringify({ ...saved, desk: earlier.desk }) === JSON.stringify(earlier)) return
      await expect.poll(settingsOnPages, { intervals: [100] }).not.toBe(shown)
    }

    await provide(save)
    await save(before)
    await request.dispose()
  },
})
