import { createCollectionsWorkflow, deleteCollectionsWorkflow } from "@medusajs/medusa/core-flows"
import type { SavedProduct, SavedVariant, VariantForm } from "#contract/product-form"
import type { NewBrand, NewVariants, ProductCreation } from "../../domain/prices/plan/change"
import { ProductNames } from "../../domain/prices/plan/names"
import { choiceKey } from "../../domain/prices/plan/new-variants"
import { swatchFor } from "../../domain/prices/words/colors"
import { takeFacts } from "../../domain/prices/words/facts"
import { Vocabulary } from "../../domain/prices/words/vocabulary"
import { reservedNameIn } from "../../domain/products/validation"
import { inTransaction } from "../../medusa-patches/transaction"
import type { Outcome, Step } from "../../modules/price-sheets"
import { graph } from "../../queries/graph"
import { readPriceLookup } from "../../queries/prices/lookup"
import { productLock, withLock } from "../lock"
import { deleteProduct } from "../products/bin"
import { findProduct, finished, GONE, leftAlone, noteStart, trySave, type Run } from "./outcomes"
import { photoLock, queuePhotos } from "./photos"

type Collection = { id: string; products: unknown[] }

async function findBrand(
  { container }: Run,
  { handle }: NewBrand,
): Promise<Collection | undefined> {
  const query = { entity: "product_collection", fields: ["id", "products.id"], filters: { handle } }
  return (await graph<Collection>(container, query))[0]
}

export async function addBrand(run: Run, step: Step<NewBrand>): Promise<Outcome> {
  const { change, position, state } = step
  if (await findBrand(run, change))
    return { position, state: state === "started" ? "done" : "moot" }
  await noteStart(run, [step])
  const collections = [{ title: change.name, handle: change.handle }]
  await createCollectionsWorkflow(run.container).run({ input: { collections } })
  return finished(run, step)
}

export async function removeBrand(run: Run, step: Step<NewBrand>): Promise<Outcome> {
  const brand = await findBrand(run, step.change)
  if (brand?.products[0]) return leftAlone(run, step, `The brand ${step.change.name} is in use.`)
  if (brand) await deleteCollectionsWorkflow(run.container).run({ input: { ids: [brand.id] } })
  return finished(run, step)
}

type IsTaken = (change: ProductCreation) => boolean

const checks = new WeakMap<Run, IsTaken>()

/** Whether somebody else has added the model since the preview, as a second preview of it would. */
async function readCheck({ container, sheet, journal }: Run): Promise<IsTaken> {
  const lookup = await readPriceLookup(container)
  const own = new Set(await journal.productIds())
  const added = lookup.products.filter(
    ({ id, created_at }) => created_at > sheet.previewed_at && !own.has(id),
  )
  const names = await ProductNames.of({ ...lookup, products: added }, new Vocabulary(lookup))
  const { brands } = names.vocabulary
  return ({ form: { title, brand } }) => {
    const hints = { brand: brands.withHandle(brand), ...takeFacts(title) }
    return names.find(title, hints).some((product) => product.brand === brand)
  }
}

/**
 * Its id is in the plan, so that a second try finds it instead of making another.
 * Gives nothing if it has noted its outcome itself.
 */
export async function addProduct(
  run: Run,
  step: Step<ProductCreation>,
): Promise<Outcome | undefined> {
  const { change, state } = step
  const { product_id: id, form } = change
  if (state === "pending" || !(await findProduct(run, id))) {
    const isTaken = checks.get(run) ?? (await readCheck(run))
    checks.set(run, isTaken)
    if (isTaken(change))
      return leftAlone(run, step, "The shop has got this model since the preview.")
    await noteStart(run, [step])
    const refusal = await trySave(run, { id, form })
    if (refusal) return leftAlone(run, step, refusal)
  }
  const revision = (await findProduct(run, id))?.revision
  const outcome = { ...finished(run, step), change: { ...change, revision } }
  const { photos = [] } = change
  if (photos.length === 0) return outcome
  await inTransaction(run.container, async () => {
    await run.journal.note([outcome])
    await queuePhotos(run, { product_id: id, title: form.title, photos, position: step.position })
  })
  return undefined
}

export function removeProduct(run: Run, step: Step<ProductCreation>): Promise<Outcome> {
  const id = step.change.product_id
  return withLock(run.container, photoLock(id), () =>
    withLock(run.container, productLock({ id }), async () => {
      const product = await findProduct(run, id)
      // Its photos may have come since the step was read.
      if (product && !isUntouched(product, await run.journal.changeAt(step.position))) {
        return leftAlone(
          run,
          step,
          "The product has been changed or sold since this sheet, and stays.",
        )
      }
      if (product) await deleteProduct(run.container, id)
      return finished(run, step)
    }),
  )
}

function isUntouched(product: SavedProduct, { form, revision }: ProductCreation): boolean {
  return (
    product.revision === (revision ?? product.revision) &&
    product.variants.every((variant, at) => isAsMade(variant, form.variants[at]))
  )
}

const PLANNED = [
  "price",
  "stock",
  "earlier_price",
  "sold_out",
  "pta_status",
  "condition",
  "warranty",
] as const

function isAsMade(variant: SavedVariant, made: VariantForm | undefined): boolean {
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
