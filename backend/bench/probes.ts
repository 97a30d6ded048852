import assert from "node:assert/strict"
import type { CatalogPage } from "#contract/catalog"
import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import type { Product } from "#contract/product"
import type { Probe } from "./measure"
import { cycle, SIZES, type Phone } from "./shops/products"

/** How many different requests of each kind are made. Prime, so that they meet every brand and size. */
const VARIETY = 97

export function* endless(probes: Probe[]): Generator<Probe, never> {
  for (let round = 0; ; round++) yield cycle(probes, round)
}

/** Phones from all over the catalogue. */
export function sampleOf(phones: Phone[]): Phone[] {
  return Array.from({ length: VARIETY }, (_, round) => cycle(phones, round * 389))
}

/** A whole name, or every other time the words that many phones share. */
export function searchesIn(phones: Phone[]): { q: string; matches: Phone[] }[] {
  return sampleOf(phones).map(({ title, family }, round) => {
    const q = round % 2 === 0 ? title : family
    return { q: q.toLowerCase(), matches: phones.filter((phone) => phone.title.includes(q)) }
  })
}

function listing(query: Record<string, string>, check: (page: CatalogPage) => void): Probe {
  const path = `/store/catalog?${new URLSearchParams(query).toString()}`
  return { path, check: (body) => check(JSON.parse(body) as CatalogPage) }
}

/** Lists under one to three filters and a sort, each with the prices that its cards must show. */
export function listingProbes(phones: Phone[]): Probe[] {
  return sampleOf(phones).map(({ brand }, round) => {
    const byBrand = round % 3 === 0
    const ram = round % 2 === 0 ? cycle(SIZES, round / 2).ram : undefined
    const most = byBrand ? undefined : 60_000 + round * 2000
    const prices = phones
      .filter((phone) => !byBrand || phone.brand === brand)
      .flatMap(
        ({ configurations }) =>
          configurations.find(
            (each) => each.ram === (ram ?? each.ram) && each.price <= (most ?? Infinity),
          )?.price ?? [],
      )
    const descending = round % 5 < 2
    prices.sort((a, b) => (descending ? b - a : a - b))
    const query = {
      category: "phone",
      sort: descending ? "price_desc" : "price_asc",
      ...(byBrand ? { brand } : { max_price: String(most) }),
      ...(ram && { ram }),
    }
    return listing(query, ({ count, products }) => {
      assert.equal(count, prices.length)
      assert.deepEqual(
        products.map(({ price }) => price),
        prices.slice(0, DEFAULT_PAGE_SIZE),
      )
    })
  })
}

export function searchProbes(phones: Phone[]): Probe[] {
  return searchesIn(phones).map(({ q, matches }) =>
    listing({ q }, ({ count, products: [best] }) => {
      assert.ok(count >= matches.length, q)
      assert.ok(
        matches.some(({ handle }) => handle === best?.handle),
        q,
      )
    }),
  )
}

export function productProbes(phones: Phone[]): Probe[] {
  return sampleOf(phones).map(({ handle, configurations }) => ({
    path: `/store/catalog/${handle}`,
    check(body) {
      const { product } = JSON.parse(body) as { product: Product }
      assert.deepEqual([product.variants.length, product.price], [6, configurations[0]?.price])
    },
  }))
}

/** Brands' pages, each at an address that no cache has seen. */
export function* coldPageProbes(phones: Phone[]): Generator<Probe, never> {
  const pages = sampleOf(phones).map(({ brand }) => {
    const own = phones.filter((phone) => phone.brand === brand)
    const price = ({ configurations }: Phone): number => configurations[0]?.price ?? NaN
    return { brand, cheapest: own.reduce((a, b) => (price(a) <= price(b) ? a : b)) }
  })
  for (let round = 0; ; round++) {
    const { brand, cheapest } = cycle(pages, round)
    yield {
      path: `/phones/new/${brand}?sort=price_asc&unseen=${crypto.randomUUID()}`,
      check: (html) => assert.ok(html.includes(`View ${cheapest.title}`), brand),
    }
  }
}
