import { defineConfig } from "@playwright/test"
import { DESKTOP, PHONE } from "./e2e/support/page-checks"

/** What doesn't depend on the width runs once, and has its pages checked at both. */
const ONCE = ["{account,staff}/**/*.spec.ts", "delivery.spec.ts", "links.spec.ts"]

export default defineConfig({
  testDir: "e2e",
  outputDir: "../test-results",
  // Tests share one shop, and some change its settings.
  workers: 1,
  forbidOnly: true,
  // Playwright would turn these modules into CommonJS, which has no `import.meta`.
  build: { external: ["**/backend/setup/*.mjs"] },
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  projects: [
    { name: "phone", testIgnore: ONCE },
    {
      name: "desktop",
      testIgnore: ONCE,
      grepInvert: /@phone/,
      use: { viewport: DESKTOP, hasTouch: false },
    },
    { name: "once", testMatch: ONCE },
  ],
  use: {
    baseURL: process.env.TEST_SHOP_URL,
    viewport: PHONE,
    hasTouch: true,
    // Axe would otherwise judge colours halfway through a fade.
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-domain-reliability",
        "--disable-sync",
        "--no-pings",
        // Whatever a test forgets to intercept fails here instead of leaving the machine.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
      ],
    },
  },
})
