import { cpSync, mkdirSync } from "node:fs"
import path from "node:path"
import { step } from "#setup/progress"
import { connect } from "../../cli/database/connect"
import { startStockMedusa } from "../baselines/stock-medusa"
import { BENCH_FOLDER, type Databases } from "./databases"
import { addPhones, catalogueOf, clearDemoProducts, type Phone } from "./products"
import { residentMemory, startShop, type Copy, type Shop, type Store } from "./shop"

export const SIZE = 1000

/** The shop and its baseline, each on its own copy of one catalogue. */
export interface BenchShops extends AsyncDisposable {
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
  root?: string,
): Promise<Shop> {
  const copy = await copyOfCatalogue(databases, size, name, root)
  return step(`Starting the shop with ${size} products`, async () => {
    const shop = await startShop(copy)
    await shop.settle()
    return shop
  })
}

export async function startBenchShops(databases: Databases): Promise<BenchShops> {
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

/** A copy of the shop with that many phones, which is made the first time and then kept. */
export async function copyOfCatalogue(
  databases: Databases,
  size: number,
  name: string,
  root?: string,
): Promise<Copy> {
  const kept = `catalogue_${root ? path.basename(root) : size}`
  const keptFolder = path.join(BENCH_FOLDER, kept)
  if (!(await databases.has(kept))) {
    await step(`Making ${size} products through Medusa`, async () => {
      await fill(
        { databaseUrl: await databases.create("draft"), dataFolder: keptFolder, root },
        size,
      )
      await databases.create(kept, "draft")
    })
  }
  const dataFolder = path.join(BENCH_FOLDER, name)
  cpSync(keptFolder, dataFolder, { recursive: true })
  return { databaseUrl: await databases.create(name, kept), dataFolder, root }
}

/** Medusa as it comes adds the phones, so that the read model reads each once, at the end. */
async function fill(copy: Copy, size: number): Promise<void> {
  mkdirSync(copy.dataFolder, { recursive: true })
  const pictures = await inShop(copy, clearDemoProducts)
  {
    await using stock = await startStockMedusa(copy)
    await addPhones(stock, catalogueOf(size), pictures)
  }
  await using database = await connect(copy.databaseUrl)
  await database.query("vacuum analyze")
  await inShop(copy, (shop) => shop.settle())
  await database.query("vacuum analyze")
}

async function inShop<Result>(copy: Copy, work: (shop: Shop) => Promise<Result>): Promise<Result> {
  await using shop = await startShop(copy)
  return await work(shop)
}
