import { setImmediate } from "node:timers/promises"

/** A checkout waits this long at each of its statements. */
const SLICE_MS = 0.5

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
    await setImmediate()
    since = performance.now()
  }
  return results.flat() as To[]
}
