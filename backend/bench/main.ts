// `npm run bench`: the shop beside its baselines. `npm run bench -- PART…` runs only those parts.
import { availableParallelism, cpus } from "node:os"
import { Failure, reportFailure, step } from "#setup/progress"
import { browser } from "./parts/browser"
import { bursts } from "./parts/bursts"
import { cachedPage } from "./parts/cached-page"
import { desk } from "./parts/desk"
import { freshness } from "./parts/freshness"
import { memory, soak } from "./parts/memory"
import { orders } from "./parts/orders"
import { phone } from "./parts/phone"
import { reads } from "./parts/reads"
import { scale } from "./parts/scale"
import { sheets } from "./parts/sheets"
import { staff } from "./parts/staff"
import { start } from "./parts/start"
import { startBenchShops, type BenchShops } from "./shops/bench-shops"
import { openDatabases } from "./shops/databases"
import { table, type Row } from "./table"

const PARTS: Record<string, (shops: BenchShops) => Promise<Row[]>> = {
  reads,
  cache: cachedPage,
  freshness,
  orders,
  memory,
  scale,
  desk,
  staff,
  bursts,
  sheets,
  browser,
  phone,
  start,
  soak,
}

async function main(): Promise<void> {
  const asked = process.argv.slice(3)
  const unknown = asked.find((name) => !Object.hasOwn(PARTS, name))
  if (unknown)
    throw new Failure(`There is no part "${unknown}". There are ${Object.keys(PARTS).join(", ")}.`)

  await using databases = await openDatabases()
  await using shops = await startBenchShops(databases)
  const rows: Row[] = []
  try {
    for (const [name, part] of Object.entries(PARTS)) {
      if (asked.length > 0 && !asked.includes(name)) continue
      await shops.shop.settle()
      rows.push(...(await step(`Measuring: ${name}`, () => part(shops))))
    }
  } finally {
    const machine = `${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}`
    console.log(`\n${machine}\n\n${table(rows)}`)
  }
}

// A set-up that failed halfway may have left servers running, which end when this process does.
void main()
  .catch(reportFailure)
  .finally(() => process.exit())
