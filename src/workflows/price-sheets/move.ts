import { formatRupees } from "#contract/money"
import type { Item } from "../../modules/price-sheets/book"
import type { ValueChange } from "../../modules/price-sheets/plan/change"
import { belowHeld } from "../../modules/price-sheets/plan/updates"
import type { Outcome, Step } from "../../modules/price-sheets/store/journal"
import { changedSince, foundDone, GONE, leftAlone, type Run } from "./context"

/** A change of price or stock, in the direction that the run takes it. */
export interface Move extends Step<ValueChange> {
  from: number | null
  to: number | null
}

/** How a move ends that has nothing to write, or mustn't. */
export function withoutWriting(
  run: Run,
  move: Move,
  item: Pick<Item, "price" | "stock" | "reserved"> | undefined,
): Outcome | undefined {
  if (!item) return leftAlone(run, move, GONE)
  const { change, from, to } = move
  const now = item[change.kind]
  if (now === to) return foundDone(run, move)
  if (now !== from) {
    const shown = now === null ? "none" : change.kind === "price" ? formatRupees(now) : now
    return changedSince(run, move, `The ${change.kind}`, shown)
  }
  if (change.kind === "price" && to === null) return leftAlone(run, move, "It had no price before.")
  const isShort = change.kind === "stock" && to !== null && to < item.reserved
  return isShort ? leftAlone(run, move, belowHeld(item.reserved)) : undefined
}
