import { globSync, readFileSync } from "node:fs"
import type { APIRequestContext } from "@playwright/test"
import { parseSync, Visitor } from "vite"
import { expect, test } from "./support/fixtures"
import { visit } from "./support/page-checks"
import { untilPageShows } from "./support/product-list"

const SCRIPT_BUDGET = 135_000

/** The scripts or stylesheets that a page's HTML asks for. */
async function assetsOf(request: APIRequestContext, path: string, extension: string) {
  const html = await (await request.get(path, { failOnStatusCode: true })).text()
  const links = html.matchAll(new RegExp(`href="(/assets/[^"]+\\.${extension})"`, "g"))
  const addresses = new Set(Array.from(links, ([, address]) => address!))
  expect(addresses.size).toBeGreaterThan(0)
  return Promise.all(Array.from(addresses, (address) => request.get(address)))
}

test("the first screen's script stays within its budget", async ({ request }) => {
  for (const path of ["/", "/phones/new/samsung", "/products/iphone-16", "/cart", "/checkout"]) {
    const scripts = await assetsOf(request, path, "js")
    const sizes = scripts.map((script) => Number(script.headers()["content-length"]))
    const total = sizes.reduce((sum, size) => sum + size)
    expect(total, path).toBeLessThan(SCRIPT_BUDGET)
  }
})

test("the first screen's script is fetched once, and compiled only after the page is painted", async ({
  page,
}) => {
  const html = await (await page.request.get("/phones/new/samsung")).text()
  expect(html).not.toMatch(/<link rel="modulepreload"|<script[^>]* type="module"/)

  await visit(page, "/phones/new/samsung")

  const downloads = await page.evaluate(
    () =>
      (performance.getEntriesByType("resource") as PerformanceResourceTiming[]).filter(
        ({ name, transferSize }) => name.includes("/assets/shell-") && transferSize > 1000,
      ).length,
  )
  expect(downloads).toBe(1)
})

test("the stylesheet holds nothing that Chrome 90 can't read", async ({ request }) => {
  const tooNew =
    /@layer|@container|okl(ch|ab)|color-mix|:has\(|&|\d[dsl]v[hw]|infinity|[{;](translate|rotate|scale):|\(width[<>]/g
  for (const stylesheet of await assetsOf(request, "/", "css")) {
    // An escaped character is part of a class's name.
    const css = (await stylesheet.text()).replace(/\\./g, "")
    expect(css.match(tooNew)).toBeNull()
  }
})

/** What ES2022 has, and Chrome 90 or Safari 15 lacks or gets wrong. */
function newSyntax(code: string) {
  const found: string[] = []
  new Visitor({
    StaticBlock: () => void found.push("static block"),
    BinaryExpression: ({ left }) =>
      void (left.type === "PrivateIdentifier" && found.push("#a in b")),
    Literal: (node) => void ("regex" in node && node.regex.flags.includes("d") && found.push("/d")),
    ChainExpression(chain) {
      for (let link = chain.expression; link; link = link.callee ?? link.object) {
        if (link.arguments?.slice(0, -1).some(({ type }) => type === "SpreadElement"))
          found.push("a?.(...b, c)")
      }
    },
  }).visit(parseSync("script.js", code).program)
  return found
}

test("no script holds syntax that Chrome 90 can't read", () => {
  expect(newSyntax("class A { #a; static { #a in A } }; /a/d; a?.(...b, c).d")).toHaveLength(4)
  const scripts = globSync(`${__dirname}/../../dist/storefront/client/assets/*.js`)
  expect(scripts.length).toBeGreaterThan(100)
  for (const script of scripts) expect(newSyntax(readFileSync(script, "utf8")), script).toEqual([])
})

test("the shop works without the functions that Chrome 90 lacks @slow", async ({ page }) => {
  await page.addInitScript(() => {
    const lacking: [object, string][] = [
      [Array.prototype, "at findLast findLastIndex toReversed toSorted toSpliced with"],
      [String.prototype, "at isWellFormed toWellFormed"],
      [Object, "hasOwn groupBy"],
      [Promise, "withResolvers try"],
      [URL, "canParse parse"],
      [URLSearchParams.prototype, "size"],
      [AbortSignal, "abort any timeout"],
      [AbortSignal.prototype, "reason throwIfAborted"],
      [Crypto.prototype, "randomUUID"],
      [window, "structuredClone reportError navigation"],
    ]
    for (const [owner, names] of lacking) {
      for (const name of names.split(" ")) Reflect.deleteProperty(owner, name)
    }
  })
  await visit(page, "/")
  await page.getByRole("combobox", { name: "Search" }).fill("galaxy a15")
  await page.getByRole("option", { name: "Samsung Galaxy A15" }).first().click()
  await page.getByRole("button", { name: "Add to Cart" }).click()
  await page.getByRole("link", { name: "Cart, 1 item" }).click()
  await expect(page.getByRole("main")).toContainText("Proceed to Checkout")
})

test("a cached page is the same for everyone, until the shop changes", async ({ page, admin }) => {
  const product = await admin.createProduct({ price: 11_111 })
  const path = `/products/${product.handle}`
  // The new product changes the counts on every page, a moment later.
  await expect(async () => {
    const plain = await page.request.get(path)
    const withCookie = await page.request.get(path, { headers: { cookie: "connect.sid=someone" } })
    expect(await withCookie.text()).toBe(await plain.text())
    expect(plain.headers()).toMatchObject({ "content-encoding": "br", "cache-control": "no-cache" })
    const headers = { "if-none-match": plain.headers().etag! }
    expect((await page.request.get(path, { headers })).status()).toBe(304)
  }).toPass({ timeout: 10_000 })
  await untilPageShows(page, `${path}.data`, "11111")

  await admin.setPrice(product, product.variants[0], 22_222)
  await untilPageShows(page, path, "Rs. 22,222")
  await untilPageShows(page, `${path}.data`, "22222")
})

test("a script that the server didn't write is refused", async ({ page, allowConsoleError }) => {
  allowConsoleError(/Content Security Policy/)
  await visit(page, "/phones/new")
  const ran = await page.evaluate(() => {
    const script = document.createElement("script")
    script.text = `document.body.dataset.ran = "yes"`
    document.body.append(script)
    return document.body.dataset.ran
  })
  expect(ran).toBeUndefined()
})

test("an order's address is kept from caches, other sites and search", async ({ request }) => {
  for (const path of ["/orders/unknown", "/orders/unknown.data"]) {
    expect((await request.get(path)).headers()).toMatchObject({
      "cache-control": "no-store",
      "referrer-policy": "no-referrer",
      "x-robots-tag": "noindex",
    })
  }
})
