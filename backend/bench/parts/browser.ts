import { once } from "node:events"
import { mkdtemp, rm, writeFile } from "node:fs/promises"
import { tmpdir } from "node:os"
import path from "node:path"
import { chromium } from "@playwright/test"
import { launch } from "chrome-launcher"
import lighthouse, { type Result } from "lighthouse"
import { CHROMIUM } from "#setup/program-table"
import { provide } from "#setup/programs"
import { Failure } from "#setup/progress"
import { stopping } from "#setup/stopping"
import { median } from "../measure"
import type { BenchShops } from "../shops/bench-shops"
import { BENCH_FOLDER } from "../shops/databases"
import { atLeast, atMost, figure, type Row } from "../table"

const RUNS = 3
const PRODUCT = "/products/phone-0"
const PAGES = { home: "/", brand: "/phones/new/samsung", product: PRODUCT, cart: "/cart" }

interface Measure {
  name: string
  unit?: string
  except?: keyof typeof PAGES
  of(report: Result): number | undefined
  goal: [typeof atMost, number]
}

function score(name: string, category: string, least: number): Measure {
  const of = ({ categories }: Result): number =>
    Math.round((categories[category]?.score ?? NaN) * 100)
  return { name, of, goal: [atLeast, least] }
}

interface Download {
  url: string
  resourceType: string
  transferSize: number
  isLinkPreload?: boolean
}

function kilobytes({ audits }: Result, counts: (download: Download) => boolean): number {
  const { items } = audits["network-requests"]?.details as { items: Partial<Download>[] }
  return (
    (items as Download[]).filter(counts).reduce((sum, each) => sum + each.transferSize, 0) / 1000
  )
}

const isScript = ({ resourceType }: Download): boolean => resourceType === "Script"

const MEASURES: Measure[] = [
  score("Performance", "performance", 97),
  score("Accessibility", "accessibility", 100),
  score("Best practices", "best-practices", 100),
  // The cart is not indexed.
  { ...score("SEO", "seo", 100), except: "cart" },
  {
    name: "Largest contentful paint",
    unit: "ms",
    of: ({ audits }) => audits["largest-contentful-paint"]?.numericValue,
    goal: [atMost, 1800],
  },
  {
    name: "Layout shift",
    of: ({ audits }) => audits["cumulative-layout-shift"]?.numericValue,
    goal: [atMost, 0.02],
  },
  {
    name: "Script of the first screen",
    unit: "KB",
    of: (report) => kilobytes(report, (each) => isScript(each) && Boolean(each.isLinkPreload)),
    goal: [atMost, 150],
  },
  {
    name: "All bytes, with what loads once idle",
    unit: "KB",
    of: (report) => kilobytes(report, () => true),
    goal: [atMost, 400],
  },
]

/** Lighthouse on its default mobile profile, with a phone in the cart. */
export async function browser({ shop }: BenchShops): Promise<Row[]> {
  await using chrome = await chromeWithCart(shop.url + PRODUCT)
  const { port } = chrome
  const reports = new Map(Object.keys(PAGES).map((name): [string, Result[]] => [name, []]))
  for (let run = 0; run < RUNS; run++) {
    for (const [name, address] of Object.entries(PAGES)) {
      stopping.throwIfAborted()
      const report = (await lighthouse(shop.url + address, { port, logLevel: "error" }))?.lhr
      if (!report || report.runtimeError) throw new Failure(`Lighthouse failed on ${address}.`)
      if (name === "cart" && kilobytes(report, ({ url }) => url.endsWith("/quote")) === 0) {
        throw new Failure("The cart was measured with nothing in it.")
      }
      await writeFile(path.join(BENCH_FOLDER, `lighthouse-${name}.json`), JSON.stringify(report))
      reports.get(name)?.push(report)
    }
  }

  return MEASURES.map((measure) => {
    const {
      name,
      unit,
      goal: [compare, limit],
    } = measure
    const pages = [...reports].filter(([page]) => page !== measure.except)
    const values = pages.map(([, own]) => median(own.map((report) => measure.of(report) ?? NaN)))
    const worst = (compare === atMost ? Math.max : Math.min)(...values)
    return {
      work: `${name}: ${pages.map(([page]) => page).join(" / ")}`,
      ours: values.map((value) => figure(value)).join(" / "),
      result: `${figure(worst, unit)} at worst`,
      goal: compare(worst, limit, unit),
    }
  })
}

/** Started as Lighthouse's own command starts it: Playwright would attach to every page measured. */
async function chromeWithCart(product: string): Promise<AsyncDisposable & { port: number }> {
  const chromePath = process.env.CHROMIUM_PATH ?? (await provide(CHROMIUM))
  const userDataDir = await mkdtemp(path.join(tmpdir(), "gadgethub-chrome-"))
  await addToCart(chromePath, userDataDir, product)

  const chromeFlags = ["--headless", "--no-sandbox"]
  const chrome = await launch({ chromePath, userDataDir, chromeFlags, handleSIGINT: false })
  return {
    port: chrome.port,
    async [Symbol.asyncDispose]() {
      chrome.kill()
      await once(chrome.process, "close")
      await rm(userDataDir, { recursive: true, maxRetries: 5 })
    },
  }
}

async function addToCart(executablePath: string, profile: string, product: string): Promise<void> {
  await using context = await chromium.launchPersistentContext(profile, { executablePath })
  const page = await context.newPage()
  await page.goto(product, { waitUntil: "networkidle" })
  await page.getByRole("button", { name: "Add to Cart" }).click()
  await page.getByRole("link", { name: "Cart, 1 item" }).waitFor()
}
