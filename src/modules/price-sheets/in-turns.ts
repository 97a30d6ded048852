import { setImmediate } from "node:timers/promises"

const TURN = 250

/** Like `flatMap`, but shoppers' requests get their turns between the rows of a long sheet. */
export async function inTurns<From, To>(
  items: From[],
  work: (item: From) => To | To[],
): Promise<To[]> {
  const results: To[] = []
  for (let at = 0; at < items.length; at += TURN) {
    results.push(...items.slice(at, at + TURN).flatMap((item) => work(item)))
    await setImmediate()
  }
  return results
}
