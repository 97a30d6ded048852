import type { Page } from "@playwright/test"
import { test as base, watchConsole } from "../../support/fixtures"

export { expect, unique } from "../../support/fixtures"

/** `page` is the owner's, signed in. `visitor` is in a second browser, where nobody is. */
export const test = base.extend<{ visitor: Page }>({
  page: async ({ page, admin }, provide) => {
    await page.request.post("/store/account/sign-in", {
      data: { email: process.env.TEST_ADMIN_EMAIL, password: process.env.TEST_ADMIN_PASSWORD },
      headers: { "x-publishable-api-key": admin.publishableKey },
      failOnStatusCode: true,
    })
    await provide(page)
  },

  visitor: async ({ browser, consoleErrors }, provide) => {
    const context = await browser.newContext()
    watchConsole(context, consoleErrors)
    await provide(await context.newPage())
    await context.close()
  },
})
