import { defineConfig } from "@playwright/test"
import "../backend/test/support/worker"
import { DESKTOP, PHONE } from "./e2e/support/page-checks"

export default defineConfig({
  testDir: "e2e",
  outputDir: "../test-results",
  fullyParallel: true,
  forbidOnly: true,
  // Playwright would turn these modules into CommonJS, which has no `import.meta`.
  build: { external: ["**/backend/setup/*.mjs"] },
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  projects: [
    { name: "phone", grepInvert: /@desktop/ },
    {
      name: "desktop",
      grep: process.env.TEST_ALL ? /@desktop|@both/ : /@desktop/,
      use: { viewport: DESKTOP, hasTouch: false },
    },
  ],
  use: {
    baseURL: process.env.TEST_SHOP_URL,
    viewport: PHONE,
    hasTouch: true,
    // A request that passes through one can't be intercepted.
    serviceWorkers: "block",
    actionTimeout: 30_000,
    // Axe would otherwise judge colours halfway through a fade.
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-domain-reliability",
        "--disable-gpu",
        "--disable-sync",
        "--no-pings",
        // Whatever a test forgets to intercept fails here instead of leaving the machine.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
      ],
    },
  },
})
