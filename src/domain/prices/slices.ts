import { setImmediate, setTimeout } from "node:timers/promises"

/** A request waits this long at each of its statements. */
const SLICE_MS = 0.5

/** Between slices while an order is being recorded, so that a stream of orders only slows a sheet. */
const REST_MS = 5

let urgent = 0

/** Leaves the thread to this work, for the most part, until it has ended. */
export function aheadOfSheets<Result>(work: Promise<Result>): Promise<Result> {
  urgent++
  return work.finally(() => urgent--)
}

/** Like `flatMap`, but shoppers' requests get their turns between the rows of a long sheet. */
export async function flatMapInSlices<From, To>(
  items: From[],
  work: (item: From) => To | To[],
): Promise<To[]> {
  const results: (To | To[])[] = []
  let since = performance.now()
  for (const item of items) {
    results.push(work(item))
    if (performance.now() - since < SLICE_MS) continue
    await (urgent > 0 ? setTimeout(REST_MS) : setImmediate())
    since = performance.now()
  }
  return results.flat() as To[]
}
