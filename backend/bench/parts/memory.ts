import assert from "node:assert/strict"
import { setTimeout } from "node:timers/promises"
import { stopping } from "#setup/stopping"
import { asking, median, type Probe, type Task } from "../measure"
import { coldPageProbes, listingProbes, productProbes, searchProbes } from "../probes"
import type { BenchShops } from "../shops/bench-shops"
import { residentMemory } from "../shops/shop"
import { atMost, figure, type Row } from "../table"
import { priceChanges } from "./freshness"
import { chatOrders } from "./orders"
import { askingInTurn } from "./reads"

const SOAK_MINUTES = 10

/** The caches fill up in these first minutes, so what follows them is compared with the end. */
const FILLING_MINUTES = 2

export async function memory({ shop, stock, stockIdleMemory }: BenchShops): Promise<Row[]> {
  const ours = await residentMemory(shop.pid)
  const against = (work: string, baseline: number): Row => ({
    work,
    ours: figure(ours, "MB"),
    baseline: figure(baseline, "MB"),
    result: figure(ours / baseline, "×"),
  })
  return [
    {
      ...against("Memory after the load, against Medusa idle", stockIdleMemory),
      goal: atMost(ours / stockIdleMemory, 1.6, "×"),
    },
    against("The same, against Medusa after its load", await residentMemory(stock.pid)),
  ]
}

/** Every picture in every width that the home page names, in turn. */
async function pictureProbes(url: string): Promise<Probe[]> {
  const html = (await (await fetch(url)).text()).replaceAll("&amp;", "&")
  const paths = [...new Set(html.match(/\/img\?[^\s"]+&w=\d+/g))]
  return paths.map((path) => ({ path, check: (body) => assert.ok(body.includes("WEBP"), path) }))
}

/** Each kind of work over and over, with a pause between, while the memory is read every second. */
export async function soak(shops: BenchShops): Promise<Row[]> {
  const { shop, phones } = shops
  const pictures = await pictureProbes(shop.url)
  const order = await chatOrders(shops)
  const changePrice = await priceChanges(shops)
  const end = Date.now() + SOAK_MINUTES * 60_000
  const samples: number[] = []
  let done = 0
  const repeat = async (work: Task, pauseMs: number): Promise<void> => {
    for (; Date.now() < end; done++) {
      await Promise.all([work(), setTimeout(pauseMs, null, { signal: stopping })])
    }
  }
  await Promise.all([
    repeat(asking({ url: shop.url, probes: coldPageProbes(phones) }), 50),
    repeat(
      askingInTurn(
        shop,
        [listingProbes, searchProbes, productProbes].flatMap((of) => of(phones)),
      ),
      50,
    ),
    repeat(askingInTurn(shop, pictures), 100),
    repeat(order, 2000),
    repeat(changePrice, 5000),
    repeat(async () => samples.push(await residentMemory(shop.pid)), 1000),
  ])

  const span = Math.round((samples.length * FILLING_MINUTES) / SOAK_MINUTES)
  const [early, late] = [median(samples.slice(span, 2 * span)), median(samples.slice(-span))]
  return [
    {
      work: `Memory over a soak of ${figure(done - samples.length)} requests`,
      ours: `${figure(late, "MB")} in minutes 9–10`,
      baseline: `${figure(early, "MB")} in minutes 3–4`,
      result: figure(late / early, "×"),
      goal: atMost(late / early, 1.05, "×"),
    },
  ]
}
