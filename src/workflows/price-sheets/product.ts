import { deleteProductsWorkflow } from "@medusajs/medusa/core-flows"
import type { SavedProduct } from "#contract/product-form"
import type { NewProduct } from "../../modules/price-sheets/plan/change"
import { Names } from "../../modules/price-sheets/plan/names"
import type { Outcome, Step } from "../../modules/price-sheets/store/journal"
import { takeFacts } from "../../modules/price-sheets/words/facts"
import { Vocabulary } from "../../modules/price-sheets/words/statement"
import { readPriceBook } from "../../queries/price-sheets/book"
import { productLock, withLock } from "../lock"
import { findProduct, finished, leftAlone, noteStart, trySave, type Run } from "./context"
import { isAsMade } from "./variants"

type IsTaken = (change: NewProduct) => boolean

const checks = new WeakMap<Run, IsTaken>()

/** Whether somebody else has added the model since the preview, as a second preview of it would. */
async function readCheck({ container, sheet, journal }: Run): Promise<IsTaken> {
  const book = await readPriceBook(container)
  const own = new Set(await journal.productIds())
  const added = book.products.filter(
    ({ id, created_at }) => created_at > sheet.previewed_at && !own.has(id),
  )
  const names = await Names.of({ ...book, products: added }, new Vocabulary(book))
  const { brands } = names.vocabulary
  return ({ form: { title, brand } }) => {
    const wish = { brand: brands.withHandle(brand), ...takeFacts(title) }
    return names.find(title, wish).some((product) => product.brand === brand)
  }
}

/** Its id is in the plan, so that a second try finds it instead of making another. */
export async function addProduct(run: Run, step: Step<NewProduct>): Promise<Outcome> {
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
  return { ...finished(run, step), change: { ...change, revision } }
}

export function removeProduct(run: Run, step: Step<NewProduct>): Promise<Outcome> {
  const id = step.change.product_id
  return withLock(run.container, productLock({ id }), async () => {
    const product = await findProduct(run, id)
    if (product && !isUntouched(product, step.change)) {
      return leftAlone(
        run,
        step,
        "The product has been changed or sold since this sheet, and stays.",
      )
    }
    if (product) await deleteProductsWorkflow(run.container).run({ input: { ids: [id] } })
    return finished(run, step)
  })
}

function isUntouched(product: SavedProduct, { form, revision }: NewProduct): boolean {
  return (
    product.revision === (revision ?? product.revision) &&
    product.variants.every((variant, at) => isAsMade(variant, form.variants[at]))
  )
}
