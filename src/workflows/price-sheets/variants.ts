import type { SavedProduct, SavedVariant, VariantForm } from "#contract/product-form"
import { reservedNameIn } from "../../modules/catalog/form/reserved-names"
import type { NewVariants } from "../../modules/price-sheets/plan/change"
import { choiceKey } from "../../modules/price-sheets/plan/new-variant"
import type { Outcome, Step } from "../../modules/price-sheets/store/journal"
import { swatchFor } from "../../modules/price-sheets/words/colors"
import { findProduct, finished, GONE, leftAlone, noteStart, trySave, type Run } from "./context"

const PLANNED = [
  "price",
  "stock",
  "earlier_price",
  "sold_out",
  "pta_status",
  "condition",
  "warranty",
] as const

export function isAsMade(variant: SavedVariant, made: VariantForm | undefined): boolean {
  return variant.reserved === 0 && PLANNED.every((field) => variant[field] === made?.[field])
}

function madeAs(variant: VariantForm, { variants }: NewVariants): VariantForm | undefined {
  return variants.find((planned) => choiceKey(planned) === choiceKey(variant))
}

export async function addVariants(run: Run, step: Step<NewVariants>): Promise<Outcome> {
  const { change, state } = step
  const product = await findProduct(run, change.product_id)
  if (!product) return leftAlone(run, step, GONE)
  if (product.variants.some((variant) => madeAs(variant, change))) {
    if (state === "started") return finished(run, step)
    return leftAlone(run, step, "The shop has got such a variant since the preview.")
  }
  await noteStart(run, [step])
  return saveWith(run, step, product, [...product.variants, ...change.variants])
}

export async function removeVariants(run: Run, step: Step<NewVariants>): Promise<Outcome> {
  const { change } = step
  const product = await findProduct(run, change.product_id)
  if (!product) return finished(run, step)
  const staying = product.variants.filter((variant) => !isAsMade(variant, madeAs(variant, change)))
  if (staying.length === 0) return leftAlone(run, step, "It is all that the product has now.")
  const outcome = await saveWith(run, step, product, staying)
  return outcome.state === "undone" && staying.some((variant) => madeAs(variant, change))
    ? leftAlone(run, step, "A variant that has been changed or sold since this sheet stays.")
    : outcome
}

async function saveWith(
  run: Run,
  step: Step,
  product: SavedProduct,
  variants: VariantForm[],
): Promise<Outcome> {
  const colors = [...new Set(variants.flatMap(({ color }) => color ?? []))].map(
    (name) =>
      product.colors.find((own) => own.name === name) ?? {
        name,
        hex: swatchFor(name),
        image: null,
      },
  )
  const form = { ...product, variants, colors }
  const refusal =
    reservedNameIn(form) ??
    (await trySave(run, { id: product.id, revision: product.revision, form }))
  return refusal ? leftAlone(run, step, refusal) : finished(run, step)
}
