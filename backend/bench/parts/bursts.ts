import assert from "node:assert/strict"
import { randomInt } from "node:crypto"
import { setTimeout } from "node:timers/promises"
import { asking, median, type Probe, type Task } from "../measure"
import { coldPageProbes, endless, searchProbes } from "../probes"
import { settledShop, SIZE, type BenchShops } from "../shops/bench-shops"
import { uploadPhotos } from "../shops/photos"
import { OWNER, type Shop } from "../shops/shop"
import { atMost, figure, type Row } from "../table"
import { chatOrders } from "./orders"
import { previewing } from "./sheets"

const CLIENTS = 50
const CHECKOUTS = 15
const PAUSE_MS = 300
const WIDTHS = [192, 320, 480, 640]
const PHOTOS = 80

/** The median time of a checkout, while so many clients repeat a piece of work. */
async function during(checkout: Task, work: Task, clients: number): Promise<number> {
  const times: number[] = []
  const repeat = async (): Promise<void> => {
    while (times.length < CHECKOUTS) await work()
  }
  const order = async (): Promise<void> => {
    while (times.length < CHECKOUTS) {
      await setTimeout(PAUSE_MS)
      times.push(await checkout())
    }
  }
  await Promise.all([order(), ...Array.from({ length: clients }, repeat)])
  return median(times)
}

/** Each picture in each size once, so that none comes from the cache. */
async function resizing(shop: Shop): Promise<Task> {
  const photos = await uploadPhotos(shop, PHOTOS)
  function* probes(): Generator<Probe, never> {
    for (const size of WIDTHS.flatMap((width) => [`w=${width}`, `w=${width}&square`])) {
      for (const src of photos)
        yield {
          path: `/img?src=${encodeURIComponent(src)}&${size}`,
          check: (body) => assert.ok(body.includes("WEBP")),
        }
    }
    assert.fail("The pictures ran out.")
  }
  return asking({ url: shop.url, probes: probes() })
}

function signingIn({ url }: Shop): Task {
  return async () => {
    const response = await fetch(`${url}/auth/user/emailpass`, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        "x-forwarded-for": `198.51.100.${randomInt(256)}`,
      },
      body: JSON.stringify(OWNER),
    })
    assert.match(await response.text(), /"token"/)
    return 0
  }
}

/** In a shop of its own, since a large sheet leaves it larger. */
export async function bursts(shops: BenchShops): Promise<Row[]> {
  const { phones } = shops
  await using shop = await settledShop(shops.databases, SIZE, "bursts")
  const checkout = await chatOrders({ ...shops, shop })
  for (let round = 0; round < 100; round++) await checkout()
  const kinds: [string, Task, number][] = [
    ["searches", asking({ ...shop, probes: endless(searchProbes(phones)) }), CLIENTS],
    ["cold pages", asking({ url: shop.url, probes: coldPageProbes(phones) }), CLIENTS],
    ["pictures to resize", await resizing(shop), CLIENTS],
    ["sign-ins", signingIn(shop), CLIENTS],
    ["sheets of 10,000 rows", previewing(shop, 10_000), 1],
  ]
  const rows: Row[] = []
  for (const [name, work, clients] of kinds) {
    const usual = await during(checkout, work, 0)
    const busy = await during(checkout, work, clients)
    rows.push({
      work: `A checkout in a burst of ${name}`,
      ours: figure(busy, "ms"),
      baseline: `${figure(usual, "ms")} alone`,
      result: figure(busy / usual, "× the time"),
      goal: atMost(busy / usual, 3, "×"),
    })
  }
  return rows
}
