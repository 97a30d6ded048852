import { once } from "node:events"
import { mkdtemp, rm, writeFile } from "node:fs/promises"
import { tmpdir } from "node:os"
import path from "node:path"
import { chromium } from "@playwright/test"
import { launch } from "chrome-launcher"
import lighthouse, { type Flags, type Result } from "lighthouse"
import { CHROMIUM } from "#setup/program-table"
import { provide } from "#setup/programs"
import { Failure } from "#setup/progress"
import { stopping } from "#setup/stopping"
import { BENCH_FOLDER } from "./shops/databases"

export async function chromiumPath(): Promise<string> {
  return process.env.CHROMIUM_PATH ?? (await provide(CHROMIUM))
}

/** The last report of each name is kept in the benchmark's folder. */
export async function audit(name: string, address: string, flags: Flags): Promise<Result> {
  stopping.throwIfAborted()
  const report = (await lighthouse(address, { ...flags, logLevel: "error" }))?.lhr
  if (!report || report.runtimeError) throw new Failure(`Lighthouse failed on ${address}.`)
  await writeFile(path.join(BENCH_FOLDER, `lighthouse-${name}.json`), JSON.stringify(report))
  return report
}

export function scoreOf({ categories }: Result, category: string): number {
  return Math.round((categories[category]?.score ?? NaN) * 100)
}

/** Started as Lighthouse's own command starts it: Playwright would attach to every page measured. */
export async function chromeWithCart(
  ...products: string[]
): Promise<AsyncDisposable & { port: number }> {
  const chromePath = await chromiumPath()
  const userDataDir = await mkdtemp(path.join(tmpdir(), "gadgethub-chrome-"))
  for (const product of products) await addToCart(chromePath, userDataDir, product)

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
