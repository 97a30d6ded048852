import { newCustomer } from "../../../../backend/test/support/accounts"
import { signInAsOwner, type Admin } from "../../../../backend/test/support/admin"
import { ownAddress } from "../../../../backend/test/support/api"
import { test as base } from "../../support/fixtures"

export { expect } from "../../support/fixtures"

interface Fixtures {
  /** Confirmed, and signed in on another device, which is `api`. */
  customer: Awaited<ReturnType<typeof newCustomer>>
}

/** Runs on the shop that has mail and Google, from an address that no other test has used up. */
export const test = base.extend<Fixtures, { owner: Admin }>({
  baseURL: process.env.TEST_SERVICES_SHOP_URL,
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  extraHTTPHeaders: ({}, provide) => provide(ownAddress()),
  owner: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, provide) => provide(await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)),
    { scope: "worker" },
  ],
  customer: async ({ owner }, provide) => provide(await newCustomer(owner.store)),
})
