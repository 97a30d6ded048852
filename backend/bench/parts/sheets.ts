import assert from "node:assert/strict"
import { once } from "node:events"
import type { HeapProfiler } from "node:inspector"
import { setTimeout } from "node:timers/promises"
import { execa } from "execa"
import { CURRENCY_CODE } from "#contract/money"
import type { PriceSheet } from "#contract/price-sheet"
import { stopping } from "#setup/stopping"
import { MEDUSA_CHILD } from "../../cli/child"
import { medians, timed, type Task } from "../measure"
import { settledShop, SIZE, type BenchShops } from "../shops/bench-shops"
import { catalogueOf, COLORS, type Phone } from "../shops/products"
import { residentMemory, type Shop, type Store } from "../shops/shop"
import { atMost, figure, timesAsFast, type Row } from "../table"

const CHANGES = 500
const ROWS = 1000

/** Half of its rows change a price, and half are for phones that the shop doesn't have. */
export function previewing(shop: Shop, count: number): Task {
  const phones = catalogueOf(2 * SIZE)
  const rows = [phones, phones.slice(SIZE)].flatMap((some) => rowsFor(some, count / 2, -1))
  return async () => {
    const [took, { counts }] = await timed(() => preview(shop, rows))
    assert.deepEqual([counts.update, counts.create], [count / 2, count / 2])
    return took
  }
}

function applying(shop: Shop): Task {
  let rise = 0
  return async () => {
    const rows = rowsFor(catalogueOf(SIZE), CHANGES, ++rise)
    const sheet = await preview(shop, rows)
    const [took, { progress }] = await timed(() => apply(shop, sheet))
    assert.equal(progress.done, CHANGES)
    assert.equal((await preview(shop, rows)).counts.unchanged, CHANGES)
    await shop.settle()
    return took
  }
}

async function updating({ admin, staff }: Store): Promise<Task> {
  const { variants } = await admin.productVariant.list({ limit: CHANGES, fields: "id" })
  let amount = 10_000
  return async () => {
    const prices = [{ currency_code: CURRENCY_CODE, amount: ++amount }]
    const body = { product_variants: variants.map(({ id }) => ({ id, prices })) }
    const [took, answer] = await timed(() => staff.fetch("/admin/prices", { method: "POST", body }))
    assert.deepEqual(answer, { updated: CHANGES })
    return took
  }
}

interface Memory {
  allocated: number
  grown: number
}

/** In MB, what the backend allocates for a preview, and how far a shop that has just started grows. */
async function memoryFor({ databases }: BenchShops, count: number): Promise<Memory> {
  await using shop = await settledShop(databases, SIZE, "sheets")
  await previewing(shop, 2)()
  const samples = [await residentMemory(shop.pid)]
  const ended = previewing(shop, count)()
  do samples.push(await residentMemory(shop.pid))
  while (!(await Promise.race([ended, setTimeout(20)])))
  return {
    grown: Math.max(...samples, await residentMemory(shop.pid)) - (samples[0] ?? NaN),
    allocated: await allocatedDuring(shop, previewing(shop, count)),
  }
}

function tenfold(work: string, [large, small]: [number, number], unit: string): Row {
  return {
    work: `${work} ${figure(10 * ROWS)} rows`,
    ours: figure(large, unit),
    baseline: `${figure(small, unit)} for ${figure(ROWS)}`,
    result: figure(large / small, "×"),
    goal: atMost(large / small, 12, "×"),
  }
}

/** In shops of their own, since the other parts check the generated prices. */
export async function sheets(shops: BenchShops): Promise<Row[]> {
  const [large, small] = [await memoryFor(shops, 10 * ROWS), await memoryFor(shops, ROWS)]
  await using shop = await settledShop(shops.databases, SIZE, "sheets")
  const medusa = await updating(shops.stock)
  const previews = await medians(previewing(shop, ROWS), medusa)
  const times = await medians(previewing(shop, 10 * ROWS), previewing(shop, ROWS))
  const applies = await medians(applying(shop), medusa)
  return [
    timesAsFast(`Previewing ${figure(ROWS)} rows, against updating ${CHANGES} prices`, previews, 1),
    timesAsFast(`Applying ${CHANGES} changes, against the same`, applies, 0.5),
    tenfold("Time to preview", times, "ms"),
    tenfold("Memory allocated to preview", [large.allocated, small.allocated], "MB"),
    {
      work: `Growth of a started shop, to preview ${figure(10 * ROWS)} rows`,
      ours: figure(large.grown, "MB"),
      baseline: `${figure(small.grown, "MB")} for ${figure(ROWS)}`,
    },
  ]
}

/** A row for each of the phones' first variants, so many rupees above its generated price. */
function rowsFor(phones: Phone[], count: number, rise: number): string[] {
  const rows = phones.flatMap(({ brand, title, configurations }) =>
    configurations.flatMap(({ ram, storage, price }) =>
      Object.keys(COLORS).map(
        (color) => `${brand},${title} ${ram}/${storage},${color},"Rs. ${price + rise}"`,
      ),
    ),
  )
  return rows.slice(0, count)
}

async function preview({ staff }: Store, rows: string[]): Promise<PriceSheet> {
  const body = new FormData()
  body.set("file", new Blob([["Company,Model,Colour,Rate", ...rows].join("\n")]), "rates.csv")
  const request = { method: "POST", body, headers: { "content-type": null } }
  return (await staff.fetch<{ sheet: PriceSheet }>("/admin/price-sheets", request)).sheet
}

async function apply({ staff }: Store, { id }: PriceSheet): Promise<PriceSheet> {
  const path = `/admin/price-sheets/${id}`
  let { sheet } = await staff.fetch<{ sheet: PriceSheet }>(`${path}/apply`, { method: "POST" })
  while (sheet.status === "running") {
    await setTimeout(100)
    sheet = (await staff.fetch<{ sheet: PriceSheet }>(path, { query: { rows: false } })).sheet
  }
  return sheet
}

/** The MB that the backend allocates during the work, collected or not, by V8's sampling profiler. */
async function allocatedDuring(shop: Shop, work: () => Promise<unknown>): Promise<number> {
  const backend = await execa("pgrep", ["-P", String(shop.pid), "-f", MEDUSA_CHILD])
  process.kill(Number(backend.stdout), "SIGUSR1")
  const socket = new WebSocket(await inspectorAddress(shop.inspectorPort))
  await once(socket, "open")
  async function call<Answer>(method: string, params = {}): Promise<Answer> {
    socket.send(JSON.stringify({ id: 1, method, params }))
    const [{ data }] = (await once(socket, "message")) as [{ data: string }]
    return (JSON.parse(data) as { result: Answer }).result
  }

  await call("HeapProfiler.startSampling", {
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  })
  await work()
  const { profile } = await call<HeapProfiler.StopSamplingReturnType>("HeapProfiler.stopSampling")
  socket.close()
  return bytesUnder(profile.head) / 2 ** 20
}

async function inspectorAddress(port: number): Promise<string> {
  for (;;) {
    await setTimeout(200, null, { signal: stopping })
    const answer = await fetch(`http://127.0.0.1:${port}/json`).catch(() => undefined)
    if (!answer) continue
    const [target] = (await answer.json()) as [{ webSocketDebuggerUrl: string }]
    return target.webSocketDebuggerUrl
  }
}

function bytesUnder({ selfSize, children }: HeapProfiler.SamplingHeapProfileNode): number {
  return children.reduce((sum, child) => sum + bytesUnder(child), selfSize)
}
