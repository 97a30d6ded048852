import type { Outcome } from "../../modules/price-sheets/store/journal"
import { findProduct, finished, leftAlone, noteStart, trySave, type Run } from "./context"
import { withoutWriting, type Move } from "./move"

/** Makes one product's moves as its form would, which also creates what they lack. */
export async function moveThroughForm(run: Run, moves: Move[]): Promise<Outcome[]> {
  const product = await findProduct(run, moves[0]?.change.product_id ?? "")
  const outcomes: Outcome[] = []
  const ready: Move[] = []
  for (const move of moves) {
    const variant = product?.variants.find(({ id }) => id === move.change.variant_id)
    const outcome = withoutWriting(
      run,
      move,
      variant && { ...variant, price: variant.price || null },
    )
    if (outcome) outcomes.push(outcome)
    else if (variant) ready.push(move)
    if (variant && !outcome) Object.assign(variant, { [move.change.kind]: move.to })
  }
  if (!product || ready.length === 0) return outcomes

  await noteStart(run, ready)
  const refusal = await trySave(run, { id: product.id, revision: product.revision, form: product })
  const end = (move: Move): Outcome =>
    refusal ? leftAlone(run, move, refusal) : finished(run, move)
  return [...outcomes, ...ready.map(end)]
}
