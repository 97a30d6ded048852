import { setTimeout } from "node:timers/promises"
import { CURRENCY_CODE, formatRupees } from "#contract/money"
import { Failure } from "#setup/progress"
import { median, rateOf, timed, type Task } from "../measure"
import { coldPageProbes, endless, listingProbes } from "../probes"
import type { BenchShops } from "../shops/bench-shops"
import { cycle } from "../shops/products"
import { atMost, figure, type Row } from "../table"
import { productAt } from "./orders"

const CHANGES = 20
const TIMEOUT_MS = 30_000

export async function untilShown(page: string, text: string): Promise<void> {
  const deadline = Date.now() + TIMEOUT_MS
  while (!(await (await fetch(page)).text()).includes(text)) {
    if (Date.now() > deadline) throw new Failure("A new price never reached its page.")
    await setTimeout(20)
  }
}

/** Changes a price through Medusa's own route. Its time runs from that answer until the page shows it. */
export async function priceChanges({ shop, phones }: BenchShops): Promise<Task> {
  const { id, handle, variants } = await productAt(shop, cycle(phones, 1).handle)
  // The dearest variant is on no card, so every other check holds while it changes.
  const dearest = cycle(variants, variants.length - 1)
  const page = `${shop.url}/products/${handle}?variant=${dearest.id}`
  let amount = dearest.price
  return async () => {
    await untilShown(page, formatRupees(amount))
    amount += 1
    const prices = [{ currency_code: CURRENCY_CODE, amount }]
    await shop.admin.product.updateVariant(id, dearest.id, { prices })
    const [took] = await timed(() => untilShown(page, formatRupees(amount)))
    return took
  }
}

export async function freshness(shops: BenchShops): Promise<Row[]> {
  const { shop, phones } = shops
  const change = await priceChanges(shops)
  const delays: number[] = []
  const loads = [endless(listingProbes(phones)), coldPageProbes(phones)].map(async (probes) => {
    while (delays.length < CHANGES) await rateOf({ ...shop, probes }, 200)
  })
  const changes = async (): Promise<void> => {
    while (delays.length < CHANGES) delays.push(await change())
  }
  await Promise.all([changes(), ...loads])
  const worst = Math.max(...delays)
  return [
    {
      work: "A new price on a cached page, under load",
      ours: `${figure(median(delays), "ms")} median`,
      result: `${figure(worst, "ms")} at worst`,
      goal: atMost(worst, 2000, "ms"),
    },
  ]
}
