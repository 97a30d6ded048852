import { fileURLToPath } from "node:url"
import { defineConfig } from "vitest/config"
import { BaseSequencer } from "vitest/node"

const app = fileURLToPath(new URL("storefront/app", import.meta.url))

/** The slow files go first, so that no worker is left alone with one at the end. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(moduleId.includes(".slow."))
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a))
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: SlowFirst },
    projects: [
      {
        resolve: { alias: { "~": app } },
        test: {
          name: "unit",
          include: ["{contract,seed,src,storefront}/**/*.test.{ts,tsx}"],
          isolate: false,
          testTimeout: 30_000,
        },
      },
      {
        test: {
          name: "shop",
          include: ["backend/test/**/*.test.ts"],
          setupFiles: "backend/test/support/worker.ts",
          isolate: false,
          testTimeout: 600_000,
          hookTimeout: 600_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
})
