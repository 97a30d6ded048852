// `npm test`: every check and test but the slow ones, which `--all` adds. `npm test -- FILE…` runs
// all the tests in those files or folders, and no others.
import { existsSync, globSync, mkdirSync, readFileSync, rmSync } from "node:fs"
import { writeFile } from "node:fs/promises"
import { availableParallelism, setPriority } from "node:os"
import path from "node:path"
import { parseArgs } from "node:util"
import { execa } from "execa"
import { buildDashboard, buildStorefront, TSC } from "#setup/build"
import { packageRoot } from "#setup/places"
import {
  CADDY,
  CHROMIUM,
  CHROMIUM_SHELL,
  COMPOSE,
  NEWEST_POSTGRES,
  PGBOUNCER,
  REDIS,
  SEAWEEDFS,
} from "#setup/program-table"
import { provide } from "#setup/programs"
import { Failure, reportFailure, step } from "#setup/progress"
import { stopping } from "#setup/stopping"
import { type Outcome, playwrightOutcome, slowest } from "./reports.ts"
import { removeFolder, scratchFolder } from "./support/shop.ts"
import { makeTemplates } from "./support/templates.ts"
import { startTestShops } from "./support/test-shops.ts"

const CACHE = path.join(packageRoot, ".cache", "checks")
/** This run's own, so that a run beside it can't be counted in its place. */
const REPORTS = scratchFolder()

const tsc = (project: string) => `${path.relative(packageRoot, TSC)} --project ${project} --noEmit`

const CHECKS = {
  Prettier: "prettier --check --cache --cache-location .cache/checks/prettier .",
  "Route types": "react-router typegen storefront",
  ESLint: "eslint --max-warnings 0 --cache --cache-location .cache/checks/eslint .",
  "Types of the backend": tsc("."),
  "Types of the storefront": tsc("storefront"),
  "Types of the dashboard": tsc("src/admin"),
  "Types of the example": tsc("docs/examples"),
  "Unused code": "knip",
}

const SUITES = {
  unit: "{contract,seed,src,storefront}/**/*.test.{ts,tsx}",
  browser: "storefront/e2e/**/*.spec.ts",
  shop: "backend/test/**/*.test.ts",
}

/** Each is fetched only for a test file that has these words. */
const PROGRAMS = {
  SEAWEEDFS_PATH: [SEAWEEDFS, "startS3|SEAWEEDFS_PATH"],
  REDIS_PATH: [REDIS, "startRedis|REDIS_PATH"],
  COMPOSE_PATH: [COMPOSE, "COMPOSE_PATH"],
  CADDY_PATH: [CADDY, "CADDY_PATH"],
  PGBOUNCER_PATH: [PGBOUNCER, "startPooler"],
  INITDB_PATH: [NEWEST_POSTGRES, "startPostgres|INITDB_PATH"],
}

/** A worker's shops take about 1 GB. */
const MOST_WORKERS = 4

const LOW_PRIORITY = 8

// The run starts Medusa and the command dozens of times, and each would compile the same code.
process.env.NODE_COMPILE_CACHE = path.join(packageRoot, ".cache", "compiled")

const { values, positionals: named } = parseArgs({
  args: process.argv.slice(3),
  options: { all: { type: "boolean" } },
  allowPositionals: true,
})
const withSlow = values.all || named.length > 0
const tally: Outcome = { passed: 0, failures: [], milliseconds: {} }

const whole = (place: string) => path.resolve(packageRoot, place) + path.sep
const isIn = (place: string, file: string) => whole(file).startsWith(whole(place))

function filesOf(suite: string) {
  const isNamed = (file: string) => named.some((name) => isIn(name, file))
  return globSync(SUITES[suite], { cwd: packageRoot })
    .filter((file) => (named.length > 0 ? isNamed(file) : withSlow || !file.includes(".slow.")))
    .sort()
}

/** Leaves a process the moments in which the tests wait. Linux shares the cores by session first. */
async function giveWay(pid: number) {
  setPriority(pid, LOW_PRIORITY)
  await writeFile(`/proc/${pid}/autogroup`, String(LOW_PRIORITY)).catch(() => {})
}

/** What runs beside the tests is `quiet`, and prints only when it has ended. */
async function succeeds(
  title: string,
  [program, ...args]: string[],
  { env = {}, quiet = false, yielding = false },
) {
  if (!quiet) console.log(`\n── ${title}`)
  const child = execa(program, args, {
    cwd: packageRoot,
    env: { ...env, TEST_ALL: values.all ? "true" : "" },
    preferLocal: true,
    ...(quiet ? { all: true } : { stdio: "inherit" }),
    detached: yielding,
    reject: false,
    cancelSignal: stopping,
  })
  if (yielding && child.pid) await giveWay(child.pid)
  const { failed, all, durationMs } = await child
  stopping.throwIfAborted()
  const end = `${title} (${Math.round(durationMs / 1000)} s)`
  if (quiet) console.log(failed ? `✗ ${end}\n${all}` : `✓ ${end}`)
  return !failed
}

/** Adds a runner's own counts. A run that fails without a failed test counts as one failure. */
async function count(suite: string, command: string[], { env, quiet, read = (same) => same }) {
  const report = path.join(REPORTS, `${suite}.json`)
  const title = `Tests: ${suite}`
  const to = { TEST_REPORT: report, PLAYWRIGHT_JSON_OUTPUT_FILE: report }
  const green = await succeeds(title, command, { env: { ...env, ...to }, quiet })
  if (!existsSync(report)) return void tally.failures.push(title)
  const { passed, failures, milliseconds } = read(JSON.parse(readFileSync(report, "utf8")))
  tally.passed += passed
  tally.failures.push(...(green || failures.length > 0 ? failures : [title]))
  Object.assign(tally.milliseconds, milliseconds)
}

function vitest(suite: string, args: string[], options: object) {
  const reporters = ["--reporter=default", "--reporter=./backend/test/reports.ts"]
  return count(suite, ["vitest", "run", "--project", suite, ...reporters, ...args], options)
}

/** Playwright finds its own without a path. */
async function browserPath() {
  const fetchOwn = async () => {
    const command = ["playwright", "install", "--only-shell", "chromium"]
    return (await succeeds("Fetching Chromium", command, {})) ? undefined : provide(CHROMIUM)
  }
  return process.env.CHROMIUM_PATH ?? (await provide(CHROMIUM_SHELL).catch(fetchOwn))
}

async function playwright(args: string[], env: object) {
  const command = ["playwright", "test", "--config=storefront", "--reporter=list,json", ...args]
  if (!withSlow) command.push("--grep-invert=@slow")
  await count("browser", command, {
    env: { ...env, CHROMIUM_PATH: await browserPath() },
    read: playwrightOutcome,
  })
}

async function programsFor(files: string[]) {
  const source = files.map((file) => readFileSync(path.join(packageRoot, file), "utf8")).join()
  const paths = {}
  for (const [name, [program, words]] of Object.entries(PROGRAMS)) {
    // Without one, only the tests that need it fail.
    if (source.match(words)) paths[name] = await provide(program).catch(reportFailure)
  }
  return paths
}

async function testShops(browser: string[], shop: string[]) {
  await buildDashboard()
  await buildStorefront()
  await makeTemplates()
  const most = Math.max(browser.length, shop.length)
  const workers = Math.min(availableParallelism(), MOST_WORKERS, most)
  const pairs = await step("Starting the shops", () =>
    Promise.all(Array.from({ length: workers }, startTestShops)),
  )
  try {
    const env = { TEST_SHOPS: JSON.stringify(pairs.map((pair) => pair.env)) }
    if (browser.length > 0) await playwright([`--workers=${workers}`, ...browser], env)
    if (shop.length > 0) {
      const programs = await programsFor(shop)
      const args = [`--maxWorkers=${workers}`, ...shop]
      if (!withSlow) args.push("--testNamePattern=^(?!.*@slow)")
      await vitest("shop", args, { env: { ...env, ...programs } })
    }
  } finally {
    const output = (await Promise.all(pairs.map((pair) => pair.stop()))).join("\n")
    if (tally.failures.length > 0) console.log(`\n── What the shops printed\n${output}`)
  }
}

async function check() {
  // ESLint's cache doesn't notice that the types of a file's imports have changed.
  if (values.all) rmSync(CACHE, { recursive: true, force: true })
  for (const [title, command] of Object.entries(CHECKS)) {
    if (!(await succeeds(title, command.split(" "), { quiet: true, yielding: true })))
      tally.failures.push(title)
  }
}

async function main() {
  const [unit, browser, shop] = Object.keys(SUITES).map(filesOf)
  const found = [...unit, ...browser, ...shop]
  const unknown = named.find((name) => !found.some((file) => isIn(name, file)))
  if (unknown) throw new Failure(`There is no test in ${unknown}.`)
  mkdirSync(CACHE, { recursive: true })

  const needsShops = browser.length + shop.length > 0
  async function withoutShops() {
    if (unit.length > 0) await vitest("unit", unit, { quiet: needsShops })
    if (named.length === 0) await check()
  }
  const parts = [withoutShops(), needsShops && testShops(browser, shop)]
  await Promise.allSettled(parts)
  await Promise.all(parts)
}

await main().catch((error) => {
  reportFailure(error)
  tally.failures.push("Set-up")
})
removeFolder(REPORTS)
console.log(`\n── The slowest files\n${slowest(tally.milliseconds, 15)}`)
const failed = tally.failures.length
if (failed > 0) console.log(`\n── What failed\n${tally.failures.join("\n")}`)
console.log(`\n${tally.passed} passed, ${failed} failed`)
// A set-up that failed halfway may have left servers listening.
process.stdout.write("", () => process.exit(failed > 0 ? 1 : 0))
