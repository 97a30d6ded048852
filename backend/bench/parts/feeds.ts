import assert from "node:assert/strict"
import { residentMemory, type Shop } from "../shops/shop"
import { atMost, figure, type Row } from "../table"

/** Each line that has this is one variant. */
const FEEDS = { "/feeds/meta.csv": "prod_", "/feeds/google.xml": "<item>" }

/** A feed streams if its first rows come long before its last. */
export async function feeds(shop: Shop, variants: number): Promise<Row[]> {
  const rows: Row[] = []
  for (const [path, mark] of Object.entries(FEEDS)) {
    const before = await residentMemory(shop.pid)
    const start = performance.now()
    let first = 0
    let text = ""
    const { body } = await fetch(shop.url + path)
    for await (const part of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      if (!first && part.includes(mark)) first = performance.now() - start
      text += part
    }
    const all = performance.now() - start
    const grown = (await residentMemory(shop.pid)) - before
    assert.equal(text.split("\n").filter((line) => line.includes(mark)).length, variants, path)
    rows.push({
      work: `${path}: ${figure(variants)} rows, ${figure(text.length / 1e6, "MB")}`,
      ours: `first after ${figure(first, "ms")}; memory grew ${figure(grown, "MB")}`,
      baseline: `last after ${figure(all, "ms")}`,
      result: figure(first / all, "×"),
      goal: atMost(first / all, 0.2, "×"),
    })
  }
  return rows
}
