import { cpSync, mkdirSync } from "node:fs"
import path from "node:path"
import { step } from "#setup/progress"
import { connect } from "../../cli/database/connect"
import { catalogueOf } from "../catalogue"
import { BENCH_FOLDER, type Databases } from "./databases"
import { startShop } from "./shop"
import { addPhones, clearDemoProducts } from "./stock-shelves"

export interface Copy {
  databaseUrl: string
  dataFolder: string
}

/** A copy of the shop with that many phones, which is made the first time and then kept. */
export async function copyOfCatalogue(
  databases: Databases,
  size: number,
  name: string,
): Promise<Copy> {
  const kept = `catalogue_${size}`
  const keptFolder = path.join(BENCH_FOLDER, kept)
  if (!(await databases.has(kept))) {
    await step(`Making ${size} products through Medusa`, async () => {
      await fill(await databases.create("draft"), keptFolder, size)
      await databases.create(kept, "draft")
    })
  }
  const dataFolder = path.join(BENCH_FOLDER, name)
  cpSync(keptFolder, dataFolder, { recursive: true })
  return { databaseUrl: await databases.create(name, kept), dataFolder }
}

async function fill(databaseUrl: string, dataFolder: string, size: number): Promise<void> {
  mkdirSync(dataFolder, { recursive: true })
  await using shop = await startShop(databaseUrl, dataFolder)
  await addPhones(shop, catalogueOf(size), await clearDemoProducts(shop))
  await shop.settle()
  await using database = await connect(databaseUrl)
  await database.query("vacuum analyze")
}
