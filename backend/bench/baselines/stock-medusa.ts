import assert from "node:assert/strict"
import { randomUUID } from "node:crypto"
import type { HttpTypes } from "@medusajs/framework/types"
import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import { childEnvironment, MEDUSA_CHILD, startServer } from "../../cli/child"
import { freePort } from "../../cli/free-port"
import type { Probe } from "../measure"
import { sampleOf, searchesIn } from "../probes"
import type { Phone } from "../shops/products"
import { signIn, type Copy, type Store } from "../shops/shop"

/** Medusa with the settings in this folder, and none of the shop's code. */
export async function startStockMedusa({ databaseUrl, dataFolder }: Copy): Promise<Store> {
  const port = String(await freePort())
  const secret = randomUUID()
  const settled = {
    DATABASE_URL: databaseUrl,
    GADGETHUB_DATA: dataFolder,
    GADGETHUB_SECRET: secret,
  }
  const env = { ...childEnvironment(settled), JWT_SECRET: secret, COOKIE_SECRET: secret }
  const server = await startServer("baseline", [MEDUSA_CHILD, "start", port], {
    cwd: __dirname,
    env,
    execArgv: [],
  })
  return { ...server, ...(await signIn(`http://127.0.0.1:${port}`)) }
}

/** Medusa's own list, with prices. Its answer must hold as many phones as expected, rightly priced. */
function products({ regionId }: Store, query: Record<string, string>, expected: Phone[]): Probe {
  const priced = { region_id: regionId, fields: "*variants.calculated_price" }
  const search = new URLSearchParams({ ...priced, limit: String(DEFAULT_PAGE_SIZE), ...query })
  return {
    path: `/store/products?${search.toString()}`,
    check(body) {
      const {
        count,
        products: [first],
      } = JSON.parse(body) as HttpTypes.StoreProductListResponse
      const prices = first?.variants?.map((each) => each.calculated_price?.calculated_amount ?? NaN)
      const phone = expected.find(({ handle }) => handle === first?.handle)
      assert.deepEqual(
        [count, Math.min(...(prices ?? []))],
        [expected.length, phone?.configurations[0]?.price],
      )
    },
  }
}

/** It can't filter or sort by price or size, so it is only asked for a brand. */
export async function stockListingProbes(store: Store, phones: Phone[]): Promise<Probe[]> {
  const { collections } = await store.shopper.store.collection.list({ limit: 100 })
  return collections.map(({ id, handle }) =>
    products(
      store,
      { collection_id: id },
      phones.filter(({ brand }) => brand === handle),
    ),
  )
}

export function stockSearchProbes(store: Store, phones: Phone[]): Probe[] {
  return searchesIn(phones).map(({ q }) => {
    // It finds each word anywhere in the title, so "spark x spark" is every Spark X and more.
    const words = q.split(" ")
    const matches = phones.filter(({ title }) =>
      words.every((word) => title.toLowerCase().includes(word)),
    )
    return products(store, { q }, matches)
  })
}

export function stockProductProbes(store: Store, phones: Phone[]): Probe[] {
  return sampleOf(phones).map((phone) => products(store, { handle: phone.handle }, [phone]))
}
