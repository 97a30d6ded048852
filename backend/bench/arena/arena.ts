import { step } from "#setup/progress"
import { startStockMedusa } from "../baselines/stock-medusa"
import { catalogueOf, type Phone } from "../catalogue"
import type { Databases } from "./databases"
import { copyOfCatalogue } from "./kept-catalogue"
import { residentMemory } from "./process"
import { startShop, type Shop, type Store } from "./shop"

export const SIZE = 1000

/** The shop and its baseline, each on its own copy of one catalogue. */
export interface Arena extends AsyncDisposable {
  databases: Databases
  phones: Phone[]
  shop: Shop
  stock: Store
  /** In MB, as it has started and before it has been asked for a product. */
  stockIdleMemory: number
}

export async function settledShop(
  databases: Databases,
  size: number,
  name = `shop_${size}`,
): Promise<Shop> {
  const copy = await copyOfCatalogue(databases, size, name)
  return step(`Starting the shop with ${size} products`, async () => {
    const shop = await startShop(copy)
    await shop.settle()
    return shop
  })
}

export async function openArena(databases: Databases): Promise<Arena> {
  const copy = await copyOfCatalogue(databases, SIZE, "stock")
  const stock = await step("Starting Medusa as it comes", () => startStockMedusa(copy))
  const stockIdleMemory = await residentMemory(stock.pid)
  const shop = await settledShop(databases, SIZE)
  return {
    databases,
    phones: catalogueOf(SIZE),
    shop,
    stock,
    stockIdleMemory,
    async [Symbol.asyncDispose]() {
      await Promise.all([shop[Symbol.asyncDispose](), stock[Symbol.asyncDispose]()])
    },
  }
}
