import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { SheetApproval } from "#contract/price-sheet"
import type { ValueChange } from "../../domain/prices/plan/change"
import { notAllowed } from "../../errors"
import { CATALOG } from "../../modules/catalog"
import {
  PRICE_SHEETS,
  type Outcome,
  type SheetRecord,
  type Step,
  type Task,
} from "../../modules/price-sheets"
import { startReadModelRefresh } from "../catalog/read-model"
import {
  addBrand,
  addProduct,
  addVariants,
  removeBrand,
  removeProduct,
  removeVariants,
} from "./additions"
import { moveDetails, moveSpecs } from "./details"
import type { Run } from "./outcomes"
import { movePurchase } from "./purchase"
import { moveValues } from "./values"

const VALUES_AT_ONCE = 250

/** Shoppers see a sheet of so few products by the time that it is called applied. */
const FEW_PRODUCTS = 25

const ENDS_AS = { apply: "applied", undo: "undone" } as const

/**
 * Resolves once the task has begun, with its end. Asking again for a task that is running or done
 * does nothing, and asking for one that was cut short takes up what is left.
 */
export async function startSheet(
  container: MedusaContainer,
  { id, task, by, ...approval }: { id: string; task: Task; by: string } & SheetApproval,
): Promise<{ ended: Promise<void> }> {
  const sheets = container.resolve(PRICE_SHEETS)
  if (!isDue(await sheets.record(id), task)) return { ended: Promise.resolve() }

  const { promise: begun, resolve: begin } = Promise.withResolvers<void>()
  const running = sheets.withLock(async () => {
    const sheet = await sheets.record(id)
    if (!isDue(sheet, task)) return
    await sheets.begin(id, task, by, approval)
    begin()
    await runSteps({ container, task, by, sheet, journal: sheets.journal(id) })
    await sheets.end(id, { status: ENDS_AS[task], failure: null })
  })
  await Promise.race([begun, running])
  const ended = running.catch(async (error: Error) => {
    container.resolve(ContainerRegistrationKeys.LOGGER).error(`Price sheet ${id} failed`, error)
    const failure = "The shop had a fault while this sheet was running. Its log has the cause."
    // If the database is the fault, the sheet is found interrupted when it is next read.
    await sheets.end(id, { status: "failed", failure }).catch(() => {})
  })
  return { ended }
}

function isDue({ status, task: last }: SheetRecord, task: Task): boolean {
  if (status === ENDS_AS[task] || (status === "running" && last === task)) return false
  if (status === "running") notAllowed("This sheet is still running. Wait until it has finished.")
  if (task === "undo" && status === "preview") notAllowed("This sheet has not been applied.")
  if (task === "apply" && last === "undo") notAllowed("This sheet was undone. Upload it again.")
  return true
}

async function runSteps(run: Run): Promise<void> {
  const { container, journal, task, sheet } = run
  if (task === "undo") await container.resolve(CATALOG).prices.markUndone(sheet.id)
  for (let steps; (steps = await journal.next(task, VALUES_AT_ONCE)).length > 0;) {
    const values = steps.filter((step): step is Step<ValueChange> => "from" in step.change)
    if (values.length > 0) await moveValues(run, values)
    for (const step of steps) await journal.note(await runStep(run, step))
  }
  const ids = await journal.productIds()
  const few = ids.length <= FEW_PRODUCTS ? ids : []
  await startReadModelRefresh(container, few)
}

async function runStep(run: Run, { change, ...step }: Step): Promise<Outcome[]> {
  const applies = run.task === "apply"
  switch (change.kind) {
    case "brand":
      return [await (applies ? addBrand : removeBrand)(run, { ...step, change })]
    case "product":
      return [(await (applies ? addProduct : removeProduct)(run, { ...step, change })) ?? []].flat()
    case "purchase":
      return [await movePurchase(run, { ...step, change })]
    case "specs":
      return [await moveSpecs(run, { ...step, change })]
    case "details":
      return [await moveDetails(run, { ...step, change })]
    case "variants":
      return [await (applies ? addVariants : removeVariants)(run, { ...step, change })]
    default:
      return []
  }
}
