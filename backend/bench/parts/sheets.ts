import assert from "node:assert/strict"
import { setTimeout } from "node:timers/promises"
import { CURRENCY_CODE } from "#contract/money"
import { allocatedDuring } from "../arena/allocation"
import { settledShop, SIZE, type Arena } from "../arena/arena"
import { residentMemory } from "../arena/process"
import type { Shop, Store } from "../arena/shop"
import { catalogueOf } from "../catalogue"
import { medians, timed, type Work } from "../measure"
import { apply, preview, rowsFor } from "../sheets"
import { atMost, figure, timesAsFast, type Row } from "../table"

const CHANGES = 500
const ROWS = 1000

/** Half of its rows change a price, and half are for phones that the shop doesn't have. */
function previewing(shop: Shop, count: number): Work {
  const phones = catalogueOf(2 * SIZE)
  const rows = [phones, phones.slice(SIZE)].flatMap((some) => rowsFor(some, count / 2, -1))
  return async () => {
    const [took, { counts }] = await timed(() => preview(shop, rows))
    assert.deepEqual([counts.update, counts.create], [count / 2, count / 2])
    return took
  }
}

function applying(shop: Shop): Work {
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

async function updating({ admin, staff }: Store): Promise<Work> {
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
async function memoryFor({ databases }: Arena, count: number): Promise<Memory> {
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
export async function sheets(arena: Arena): Promise<Row[]> {
  const [large, small] = [await memoryFor(arena, 10 * ROWS), await memoryFor(arena, ROWS)]
  await using shop = await settledShop(arena.databases, SIZE, "sheets")
  const medusa = await updating(arena.stock)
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
