import { randomUUID } from "node:crypto"
import { chromium, type Locator, type Page } from "@playwright/test"
import type { CheckoutResult } from "#contract/checkout"
import { localePath, type Locale } from "#contract/language"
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
async function firstScript(shop: Shop, path: string): Promise<number> {
  const html = await (await fetch(shop.url + path)).text()
  let bytes = 0
  for (const script of new Set(html.match(/(?<=href=")\/assets\/[^"]+\.js(?=")/g))) {
    const { headers } = await fetch(shop.url + script, {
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

/** A cheap phone: Lighthouse's, as a machine with a slow CPU gives it, in a shop with photos. */
export async function phone({ databases }: BenchShops): Promise<Row[]> {
  await using shop = await settledShop(databases, SIZE, "phone")
  await usePhotos(shop)
  const pages = {
    home: "/",
    brand: BRAND,
    product: PRODUCT,
    cart: "/cart",
    checkout: "/checkout",
    order: await orderPath(shop),
  }
  const names = Object.keys(pages).join(" / ")
  const row = (
    work: string,
    values: number[],
    compare: typeof atMost,
    limit: number,
    unit = "",
  ): Row => {
    const worst = (compare === atMost ? Math.max : Math.min)(...values)
    return {
      work: `${work}: ${names}`,
      ours: values.map((value) => figure(value)).join(" / "),
      result: `${figure(worst, unit)} at worst`,
      goal: compare(worst, limit, unit),
    }
  }

  await using chrome = await chromeWithCart(shop.url + PRODUCT)
  const { port } = chrome
  // These also have the pictures resized.
  const indexes: number[] = []
  const access: number[] = []
  for (const [name, path] of Object.entries(pages)) {
    const report = await audit(`ur-${name}`, shop.url + localePath(path, "ur"), {
      port,
      onlyCategories: ["accessibility"],
    })
    indexes.push(report.environment.benchmarkIndex)
    access.push(scoreOf(report, "accessibility"))
  }
  const slowdown = PHONE_SLOWDOWN * Math.max(median(indexes) / SLOW_INDEX, 1)
  const slowed = {
    port,
    onlyCategories: ["performance"],
    throttling: { cpuSlowdownMultiplier: slowdown },
  }

  async function slowScores(
    label: string,
    locale: Locale,
    blockedUrlPatterns?: string[],
  ): Promise<number[]> {
    const scores: number[] = []
    for (const [name, path] of Object.entries(pages)) {
      const runs: number[] = []
      for (let run = 0; run < RUNS; run++) {
        const address = shop.url + localePath(path, locale)
        const report = await audit(`${label}-${name}`, address, { ...slowed, blockedUrlPatterns })
        runs.push(scoreOf(report, "performance"))
      }
      scores.push(median(runs))
    }
    return scores
  }

  const baseline = `index ${figure(median(indexes))}, slowed to ${figure(SLOW_INDEX)}`
  const slowRow = (how: string, scores: number[]): Row => ({
    ...row(`Performance on a slow CPU, ${how}`, scores, atLeast, 90),
    baseline,
  })
  const rows = [
    row("Accessibility in Urdu", access, atLeast, 100),
    slowRow("in English", await slowScores("slow-en", "en")),
    slowRow("in Urdu", await slowScores("slow-ur", "ur")),
    // What the browser and Lighthouse cost by themselves.
    { ...slowRow("with no script", await slowScores("bare", "en", ["*.js"])), goal: undefined },
  ]
  const scripts = await Promise.all(Object.values(pages).map((path) => firstScript(shop, path)))
  const delays = await tapDelays(shop, slowdown)
  return [
    ...rows,
    row("The first script", scripts, atMost, 135, "KB"),
    {
      work: `A tap on that CPU: ${Object.keys(TAPS).join(" / ")}`,
      ours: `${delays.map((delay) => figure(delay)).join(" / ")} ms`,
    },
  ]
}
