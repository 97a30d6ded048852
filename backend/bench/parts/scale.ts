import { medians } from "../measure"
import { listingProbes, searchProbes } from "../probes"
import { settledShop, SIZE, type BenchShops } from "../shops/bench-shops"
import { catalogueOf } from "../shops/products"
import { atMost, figure, type Row } from "../table"
import { feeds } from "./feeds"
import { askingInTurn } from "./reads"

const LARGE = 10 * SIZE
const VARIANTS_EACH = 6

export async function scale({ databases, shop, phones }: BenchShops): Promise<Row[]> {
  await using large = await settledShop(databases, LARGE)
  const rows: Row[] = []
  for (const [work, probesFor] of Object.entries({
    Listing: listingProbes,
    Search: searchProbes,
  })) {
    const [atLarge, atSmall] = await medians(
      askingInTurn(large, probesFor(catalogueOf(LARGE))),
      askingInTurn(shop, probesFor(phones)),
    )
    rows.push({
      work: `${work} at ${figure(LARGE)} products`,
      ours: figure(atLarge, "ms"),
      baseline: `${figure(atSmall, "ms")} at ${figure(SIZE)}`,
      result: figure(atLarge / atSmall, "× the time"),
      goal: atMost(atLarge / atSmall, 2, "×"),
    })
  }
  return [...rows, ...(await feeds(large, VARIANTS_EACH * LARGE))]
}
