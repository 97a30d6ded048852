import type { ShopSettings } from "#contract/shop"
import { test as base, expect, type BrowserContext } from "@playwright/test"
import { UNSAFE_decodeViaTurboStream as decodePageData } from "react-router"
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

  changeShop: async ({ admin, baseURL }, provide) => {
    const { shop: before } = await admin.get("/admin/shop")

    async function save(settings: object): Promise<void> {
      await admin.post("/admin/shop", settings)
      await expect(async () => {
        const { value } = await decodePageData(
          (await fetch(`${baseURL}/cart.data`)).body,
          globalThis,
        )
        expect(value.root.data.shop).toEqual((await admin.store.get("/store/shop")).shop)
      }).toPass({ intervals: [100], timeout: 10_000 })
    }

    await provide(save)
    await save(before)
  },
})
