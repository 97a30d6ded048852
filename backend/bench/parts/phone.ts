import { randomUUID } from "node:crypto"
import { chromium, type Locator, type Page } from "@playwright/test"
import type { Flags } from "lighthouse"
import type { CheckoutResult } from "#contract/checkout"
import { localePath } from "#contract/language"
import { startFirstRelease } from "../baselines/first-release"
import { audit, chromeWithCart, chromiumPath, scoreOf } from "../chrome"
import { median } from "../measure"
import { settledShop, SIZE, type BenchShops } from "../shops/bench-shops"
import { usePhotos } from "../shops/photos"
import type { Shop } from "../shops/shop"
import { atLeast, atMost, figure, type Row } from "../table"
import { productAt } from "./orders"

const RUNS = 3
const SLOW_INDEX = 1000
/** How much slower Lighthouse takes a phone to be than the machine that it runs on. */
const PHONE_SLOWDOWN = 4

const BRAND = "/phones/new/samsung"
const PRODUCT = "/products/phone-0"

async function orderPath(shop: Shop): Promise<string> {
  const { variants } = await productAt(shop, "phone-0")
  const body = {
    key: randomUUID(),
    channel: "whatsapp",
    items: [{ variant_id: variants[0]?.id, quantity: 1 }],
  }
  const { order } = await shop.shopper.client.fetch<CheckoutResult>("/store/chat-checkout", {
    method: "POST",
    body,
  })
  return new URL(order.url).pathname
}

/** With Brotli, of the scripts that a page's HTML names. */
async function firstScript(page: string): Promise<number> {
  const html = await (await fetch(page)).text()
  let bytes = 0
  for (const script of new Set(html.match(/(?<=href=")\/assets\/[^"]+\.js(?=")/g))) {
    const { headers } = await fetch(new URL(script, page), {
      method: "HEAD",
      headers: { "accept-encoding": "br" },
    })
    bytes += Number(headers.get("content-length"))
  }
  return bytes / 1000
}

const TAPS: Record<string, (page: Page) => Locator> = {
  View: (page) => page.getByRole("link", { name: /^View / }),
  Add: (page) => page.getByRole("button", { name: /^Add / }),
  "a filter": (page) => page.getByRole("main").getByRole("link", { name: /^Under / }),
}

/** Notes how long each tap takes to be painted. The browser reports none under 16 ms. */
const WATCH_TAPS = `window.longestTap = 16; new PerformanceObserver((list) => {
  for (const { interactionId, duration } of list.getEntries()) if (interactionId) longestTap = Math.max(longestTap, duration)
}).observe({ type: "event", durationThreshold: 16 })`

async function tapDelays(shop: Shop, rate: number): Promise<number[]> {
  await using browser = await chromium.launch({ executablePath: await chromiumPath() })
  async function tap(target: (page: Page) => Locator): Promise<number> {
    await using page = await browser.newPage({
      viewport: { width: 360, height: 740 },
      hasTouch: true,
    })
    await page.addInitScript(WATCH_TAPS)
    await page.goto(shop.url + BRAND, { waitUntil: "networkidle" })
    await target(page).first().scrollIntoViewIfNeeded()
    await (
      await page.context().newCDPSession(page)
    ).send("Emulation.setCPUThrottlingRate", { rate })
    await target(page).first().tap()
    await page.waitForTimeout(1500)
    return await page.evaluate<number>("longestTap")
  }
  const delays: number[] = []
  for (const target of Object.values(TAPS)) {
    const times: number[] = []
    for (let run = 0; run < RUNS; run++) times.push(await tap(target))
    delays.push(median(times))
  }
  return delays
}

const PAGES = ["home", "brand", "product", "cart", "checkout", "order"]

async function pathsOf(shop: Shop): Promise<string[]> {
  return ["/", BRAND, PRODUCT, "/cart", "/checkout", await orderPath(shop)]
}

function listOf(values: number[]): string {
  return values.map((value) => figure(value)).join(" / ")
}

function row(
  work: string,
  values: number[],
  compare: typeof atMost,
  limit: number,
  unit = "",
): Row {
  const worst = (compare === atMost ? Math.max : Math.min)(...values)
  return {
    work: `${work}: ${PAGES.join(" / ")}`,
    ours: listOf(values),
    result: `${figure(worst, unit)} at worst`,
    goal: compare(worst, limit, unit),
  }
}

interface Side {
  addresses: string[]
  blockedUrlPatterns?: string[]
}

/** Each side's median score by page. They take turns, since the machine's speed wanders. */
async function scoresOf<Name extends string>(
  sides: Record<Name, Side>,
  flags: Flags,
): Promise<Record<Name, number[]>> {
  const all = Object.entries<Side>(sides).map(([name, side]) => ({
    name,
    ...side,
    runs: PAGES.map((): number[] => []),
  }))
  for (const [at, page] of PAGES.entries()) {
    for (let run = 0; run < RUNS; run++) {
      for (const { name, addresses, blockedUrlPatterns, runs } of all) {
        const report = await audit(`slow-${name}-${page}`, addresses[at]!, {
          ...flags,
          blockedUrlPatterns,
        })
        runs[at]!.push(scoreOf(report, "performance"))
      }
    }
  }
  return Object.fromEntries(all.map(({ name, runs }) => [name, runs.map(median)])) as Record<
    Name,
    number[]
  >
}

/** A cheap phone: Lighthouse's, as a machine with a slow CPU gives it, in a shop with photos. */
export async function phone({ databases }: BenchShops): Promise<Row[]> {
  await using shop = await settledShop(databases, SIZE, "phone")
  await using first = await startFirstRelease(databases)
  await usePhotos(shop)
  await usePhotos(first)
  const paths = await pathsOf(shop)
  const english = paths.map((path) => shop.url + path)
  const urdu = paths.map((path) => shop.url + localePath(path, "ur"))
  const before = (await pathsOf(first)).map((path) => first.url + path)

  await using chrome = await chromeWithCart(shop.url + PRODUCT, first.url + PRODUCT)
  const { port } = chrome
  // These also have the pictures resized.
  const indexes: number[] = []
  const access: number[] = []
  for (const [at, page] of PAGES.entries()) {
    const flags = { port, onlyCategories: ["accessibility"] }
    await audit(`first-${page}`, before[at]!, flags)
    const report = await audit(`ur-${page}`, urdu[at]!, flags)
    indexes.push(report.environment.benchmarkIndex)
    access.push(scoreOf(report, "accessibility"))
  }
  const slowdown = PHONE_SLOWDOWN * Math.max(median(indexes) / SLOW_INDEX, 1)
  const scores = await scoresOf(
    {
      en: { addresses: english },
      first: { addresses: before },
      ur: { addresses: urdu },
      // What the browser and Lighthouse cost by themselves.
      bare: { addresses: english, blockedUrlPatterns: ["*.js"] },
    },
    { port, onlyCategories: ["performance"], throttling: { cpuSlowdownMultiplier: slowdown } },
  )
  const slowRow = (how: string, values: number[]): Row =>
    row(`Performance on a slow CPU, ${how}`, values, atLeast, 90)
  const delays = await tapDelays(shop, slowdown)
  return [
    row("Accessibility in Urdu", access, atLeast, 100),
    {
      work: "Lighthouse's CPU index, for the next three rows",
      ours: `${figure(median(indexes))}, slowed to ${figure(SLOW_INDEX)}`,
    },
    { ...slowRow("in English", scores.en), baseline: listOf(scores.first) },
    slowRow("in Urdu", scores.ur),
    { ...slowRow("with no script", scores.bare), goal: undefined },
    {
      ...row("The first script", await Promise.all(english.map(firstScript)), atMost, 135, "KB"),
      baseline: listOf(await Promise.all(before.map(firstScript))),
    },
    { work: `A tap on that CPU: ${Object.keys(TAPS).join(" / ")}`, ours: `${listOf(delays)} ms` },
  ]
}
