import { specKey } from "#contract/specs"
import type { DetailChange, DetailMove, SpecChange } from "../../domain/prices/plan/change"
import { valueIn } from "../../domain/prices/plan/specs"
import type { Outcome, Step } from "../../modules/price-sheets"
import {
  changedSince,
  findProduct,
  finished,
  foundDone,
  GONE,
  leftAlone,
  noteStart,
  trySave,
  type Run,
} from "./outcomes"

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

/** Sets a product's specifications, or puts them back: all of them, or none if one has changed. */
export async function moveSpecs(run: Run, step: Step<SpecChange>): Promise<Outcome> {
  const product = await findProduct(run, step.change.product_id)
  if (!product) return leftAlone(run, step, GONE)
  const moves = step.change.moves
    .map((move) => (run.task === "apply" ? move : { ...move, from: move.to, to: move.from }))
    .map((move) => ({ ...move, now: valueIn(product.specs, move.name) }))
    .filter(({ now, to }) => now !== to)
  if (moves.length === 0) return foundDone(run, step)
  const stale = moves.find(({ now, from }) => now !== from)
  if (stale) return changedSince(run, step, stale.name, stale.now ?? "none")

  // A row keeps its place and its name, and one without a value is dropped by the save.
  for (const { name, to } of moves) {
    const spec = product.specs.find((each) => specKey(each.name) === specKey(name))
    if (spec) spec.value = to ?? ""
    else product.specs.push({ name, value: to ?? "" })
  }
  await noteStart(run, [step])
  const refusal = await trySave(run, { id: product.id, revision: product.revision, form: product })
  return refusal ? leftAlone(run, step, refusal) : finished(run, step)
}
