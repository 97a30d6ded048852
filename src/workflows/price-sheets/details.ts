import type { DetailChange, DetailMove } from "../../modules/price-sheets/plan/change"
import type { Outcome, Step } from "../../modules/price-sheets/store/journal"
import { changedSince, findProduct, finished, foundDone, GONE } from "./context"
import { leftAlone, noteStart, trySave, type Run } from "./context"

type Fields = Partial<Record<DetailMove["field"], DetailMove["to"]>>

/** Sets a product's name, marks and the like, or puts them back: all, or none if one has changed. */
export async function moveDetails(run: Run, step: Step<DetailChange>): Promise<Outcome> {
  const product = await findProduct(run, step.change.product_id)
  if (!product) return leftAlone(run, step, GONE)
  let isDue = false
  for (const move of step.change.moves) {
    const { variant_id, field, name } = move
    const [from, to] = run.task === "apply" ? [move.from, move.to] : [move.to, move.from]
    const fields: Fields | undefined = variant_id
      ? product.variants.find(({ id }) => id === variant_id)
      : product
    if (!fields) return leftAlone(run, step, GONE)
    const now = fields[field]
    if (now === to) continue
    if (now !== from) return changedSince(run, step, name, String(now ?? "none"))
    fields[field] = to
    isDue = true
  }
  if (!isDue) return foundDone(run, step)

  await noteStart(run, [step])
  const refusal = await trySave(run, { id: product.id, revision: product.revision, form: product })
  return refusal ? leftAlone(run, step, refusal) : finished(run, step)
}
