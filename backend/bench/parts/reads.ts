import {
  stockListingProbes,
  stockProductProbes,
  stockSearchProbes,
} from "../baselines/stock-medusa"
import { asking, medians, rateOf, rates, type Load, type Probe, type Task } from "../measure"
import { coldPageProbes, endless, listingProbes, productProbes, searchProbes } from "../probes"
import type { BenchShops } from "../shops/bench-shops"
import type { Store } from "../shops/shop"
import { timesAsFast, timesTheRate, type Row } from "../table"

export function askingInTurn(store: Store, probes: Probe[]): Task {
  return asking({ ...store, probes: endless(probes) })
}

function loadOn(store: Store, probes: Probe[]): Load {
  const target = { ...store, probes: endless(probes) }
  return (amount) => rateOf(target, amount)
}

export async function reads({ shop, stock, phones }: BenchShops): Promise<Row[]> {
  const stockListings = await stockListingProbes(stock, phones)
  const listing = await rates(loadOn(shop, listingProbes(phones)), loadOn(stock, stockListings))
  const search = await medians(
    askingInTurn(shop, searchProbes(phones)),
    askingInTurn(stock, stockSearchProbes(stock, phones)),
  )
  const product = await medians(
    askingInTurn(shop, productProbes(phones)),
    askingInTurn(stock, stockProductProbes(stock, phones)),
  )
  const page = await medians(
    asking({ url: shop.url, probes: coldPageProbes(phones) }),
    askingInTurn(stock, stockListings),
  )
  const own = await medians(askingInTurn(shop, stockListings), askingInTurn(stock, stockListings))
  return [
    timesTheRate("24 cards, varied filters", listing, 30),
    timesAsFast("Search", search, 8),
    timesAsFast("One product", product, 8),
    timesAsFast("A listing page, not in the cache", page, 5),
    timesAsFast("Medusa's own list, under our settings", own),
  ]
}
