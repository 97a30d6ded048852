import { fileURLToPath } from "node:url"
import { defineConfig } from "vitest/config"

const app = fileURLToPath(new URL("storefront/app", import.meta.url))

export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias: { "~": app } },
        test: {
          name: "unit",
          include: ["{contract,seed,src,storefront}/**/*.test.{ts,tsx}"],
          testTimeout: 30_000,
        },
      },
      {
        // These share one shop, and some of them change its settings.
        test: {
          name: "shop",
          include: ["backend/test/**/*.test.ts"],
          fileParallelism: false,
          testTimeout: 600_000,
          hookTimeout: 600_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
})
