// `npm test`: every check, then every test. `npm test -- FILE…` runs only those test files.
import { cpSync, readFileSync, rmSync } from "node:fs"
import path from "node:path"
import { execa } from "execa"
import { BACKEND_SOURCES, buildDashboard, buildStorefront } from "#setup/build"
import { packageRoot } from "#setup/places"
import { CHROMIUM, COMPOSE, REDIS, SEAWEEDFS } from "#setup/program-table"
import { provide } from "#setup/programs"
import { reportFailure, step } from "#setup/progress"
import { fingerprint, unlessStamped } from "#setup/stamps"
import { stopping } from "#setup/stopping"
import { type Outcome, playwrightOutcome, vitestOutcome } from "./reports.ts"
import { OWNER, removeFolder, scratchFolder, startShop, TEMPLATE } from "./support/shop.ts"
import { startTestShops } from "./support/test-shops.ts"

const CHECKS = {
  Prettier: "prettier --check .",
  "Route types": "react-router typegen storefront",
  ESLint: "eslint --max-warnings 0 .",
  "Types of the backend": "tsc --noEmit",
  "Types of the storefront": "tsc --project storefront",
  "Types of the dashboard": "tsc --project src/admin",
  "Types of the example": "tsc --project docs/examples",
  "Unused code": "knip",
}

const REPORT = path.join(packageRoot, ".cache", "test-report.json")

const files = process.argv.slice(3)
const tally: Outcome = { passed: 0, failures: [] }

async function succeeds(title: string, [program, ...args]: string[], env = {}) {
  console.log(`\n── ${title}`)
  const { failed } = await execa(program, args, {
    cwd: packageRoot,
    env,
    preferLocal: true,
    stdio: "inherit",
    reject: false,
    cancelSignal: stopping,
  })
  stopping.throwIfAborted()
  return !failed
}

/** Adds a runner's own counts. A run that fails without a failed test counts as one failure. */
async function count(title: string, command: string[], env: object, read: (report) => Outcome) {
  rmSync(REPORT, { force: true })
  const green = await succeeds(title, command, env)
  const { passed, failures } = read(JSON.parse(readFileSync(REPORT, "utf8")))
  tally.passed += passed
  tally.failures.push(...(green || failures.length > 0 ? failures : [title]))
}

function vitest(project: string, only: string[], env = {}) {
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile=${REPORT}`]
  const command = ["vitest", "run", "--project", project, ...reporters, ...only]
  return count(`Tests: ${project}`, command, env, vitestOutcome)
}

/** For a user who can't install Debian's. Playwright finds this one without a path. */
async function playwrightsOwn() {
  await succeeds("Fetching Chromium", ["playwright", "install", "--only-shell", "chromium"])
  return undefined
}

async function playwright(only: string[], shopEnv: object) {
  const CHROMIUM_PATH = process.env.CHROMIUM_PATH ?? (await provide(CHROMIUM).catch(playwrightsOwn))
  const env = { ...shopEnv, CHROMIUM_PATH, PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT }
  const command = ["playwright", "test", "--config", "storefront", "--reporter=list,json", ...only]
  await count("Tests: browser", command, env, playwrightOutcome)
}

async function prepareShops() {
  await buildDashboard()
  await buildStorefront()
  await unlessStamped(
    `${TEMPLATE}.stamp`,
    fingerprint(["package-lock.json", ...BACKEND_SOURCES]),
    () =>
      step("Making the shop that tests copy", async () => {
        removeFolder(TEMPLATE)
        const cwd = scratchFolder()
        await (await startShop({ cwd, env: OWNER })).stop()
        cpSync(path.join(cwd, ".gadgethub"), TEMPLATE, { recursive: true })
        removeFolder(cwd)
      }),
  )
}

async function withShops(work: (env: object) => Promise<void>) {
  const shops = await step("Starting the shops", startTestShops)
  try {
    await work(shops.env)
  } finally {
    const output = await shops.stop()
    if (tally.failures.length > 0) console.log(`\n── What the shops printed\n${output}`)
  }
}

async function check() {
  for (const [title, command] of Object.entries(CHECKS)) {
    if (!(await succeeds(title, command.split(" ")))) tally.failures.push(title)
  }
}

async function main() {
  const all = files.length === 0
  const browser = files.filter((file) => file.includes("storefront/e2e"))
  const shop = files.filter((file) => file.includes("backend/test"))
  const unit = files.filter((file) => !browser.includes(file) && !shop.includes(file))
  const needsShops = all || browser.length + shop.length > 0

  await Promise.all([all && check(), needsShops && prepareShops()])
  if (all || unit.length > 0) await vitest("unit", unit)
  if (needsShops) {
    await withShops(async (env) => {
      if (all || browser.length > 0) await playwright(browser, env)
      if (all || shop.length > 0) {
        // Without these, only the tests that need them fail.
        const SEAWEEDFS_PATH = await provide(SEAWEEDFS).catch(reportFailure)
        const REDIS_PATH = await provide(REDIS).catch(reportFailure)
        const COMPOSE_PATH = await provide(COMPOSE).catch(reportFailure)
        await vitest("shop", shop, { ...env, SEAWEEDFS_PATH, REDIS_PATH, COMPOSE_PATH })
      }
    })
  }
}

await main().catch((error) => {
  reportFailure(error)
  tally.failures.push("Set-up")
})
const failed = tally.failures.length
if (failed > 0) console.log(`\n── What failed\n${tally.failures.join("\n")}`)
console.log(`\n${tally.passed} passed, ${failed} failed`)
// A set-up that failed halfway may have left servers listening.
process.stdout.write("", () => process.exit(failed > 0 ? 1 : 0))
