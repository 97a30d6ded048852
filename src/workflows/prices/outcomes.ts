import type { MedusaContainer } from "@medusajs/framework/types"
import { MedusaError } from "@medusajs/framework/utils"
import type { SavedProduct } from "#contract/product-form"
import { savedProductOf } from "../../domain/products/form"
import type { SaveInput } from "../../domain/products/save/plan"
import type { Journal, Outcome, SheetRecord, Step, Task } from "../../modules/price-sheets"
import { findStoredProduct, readShopContext } from "../../queries/products/form"
import { saveProductWorkflow } from "../products/save-product"

/** One applying or undoing of a sheet. */
export interface Run {
  container: MedusaContainer
  task: Task
  by: string
  sheet: SheetRecord
  journal: Journal
}

export const GONE = "It is no longer in the shop."

export function finished({ task }: Run, { position }: Step): Outcome {
  return { position, state: task === "apply" ? "done" : "undone" }
}

export function leftAlone({ task }: Run, { position }: Step, reason: string): Outcome {
  return { position, state: task === "apply" ? "left" : "kept", reason }
}

/** The shop has what the step would write: by this sheet before a crash, or else by somebody. */
export function foundDone(run: Run, step: Step): Outcome {
  return step.state === "pending" ? { position: step.position, state: "moot" } : finished(run, step)
}

export function changedSince(run: Run, step: Step, what: string, now: string | number): Outcome {
  const since = run.task === "apply" ? "the preview" : "this sheet"
  return leftAlone(run, step, `${what} has changed to ${now} since ${since}.`)
}

/** Comes before a write. Undoing needs no such note: a value that is back is back, whoever put it. */
export async function noteStart({ task, journal }: Run, steps: Step[]): Promise<void> {
  if (task === "apply")
    await journal.note(steps.map(({ position }) => ({ position, state: "started" })))
}

export async function findProduct(
  { container }: Pick<Run, "container">,
  id: string,
): Promise<SavedProduct | undefined> {
  const stored = await findStoredProduct(container, id)
  return stored && savedProductOf(stored, await readShopContext(container))
}

const { INVALID_DATA, CONFLICT, NOT_FOUND, NOT_ALLOWED, DUPLICATE_ERROR } = MedusaError.Types
export const REFUSALS: string[] = [INVALID_DATA, CONFLICT, NOT_FOUND, NOT_ALLOWED, DUPLICATE_ERROR]

/** As the product form saves. Gives the reason if the shop refuses, so that the sheet can go on. */
export async function trySave(
  { container, by }: Run,
  save: SaveInput,
): Promise<string | undefined> {
  const input = { ...save, cause: { reason: "sheet" as const, by } }
  const { errors } = await saveProductWorkflow(container).run({ input, throwOnError: false })
  const error = errors[0]?.error as MedusaError | undefined
  if (error && !REFUSALS.includes(error.type)) throw error
  return error?.message
}
