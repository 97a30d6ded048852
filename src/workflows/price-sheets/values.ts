import { Modules } from "@medusajs/framework/utils"
import { inTransaction } from "../../medusa-patches/transaction"
import { CATALOG } from "../../modules/catalog"
import { levelOf } from "../../modules/catalog/form/stock"
import type { Surroundings } from "../../modules/catalog/form/stored"
import type { Author } from "../../modules/catalog/history/price-log"
import { reprice } from "../../modules/catalog/plan/prices"
import type { ValueChange } from "../../modules/price-sheets/plan/change"
import type { Outcome, Step } from "../../modules/price-sheets/store/journal"
import { itemOf, readPricedVariants, type PricedVariant } from "../../queries/price-sheets/variants"
import { readSurroundings } from "../../queries/product-form"
import { productLock, withLock, withOrdersLocked } from "../lock"
import { explainStock } from "../stock"
import { finished, type Run } from "./context"
import { withoutWriting, type Move } from "./move"
import { moveThroughForm } from "./through-form"

type Ready = Move & { variant: PricedVariant }

const HANDED_OVER =
  "A later sheet has changed it again. Undoing that one too puts back what it was before both."

/** Sets prices and stock, or puts them back, wherever the shop still has what the sheet expects. */
export async function moveValues(run: Run, steps: Step<ValueChange>[]): Promise<void> {
  const { container, task } = run
  const handed = new Set(task === "undo" ? await run.journal.handOver(steps, HANDED_OVER) : [])
  const moves = steps
    .filter(({ position }) => !handed.has(position))
    .map((step): Move => {
      const { from, to } = step.change
      return task === "apply" ? { ...step, from, to } : { ...step, from: to, to: from }
    })
  if (moves.length === 0) return
  await signPrices(run, moves)
  const shop = await readSurroundings(container)
  const locks = moves.map(({ change }) => productLock({ id: change.product_id }))
  const key = [...new Set(locks.flatMap(({ key }) => key))]
  const whole = moves.some(({ change }) => change.kind === "stock")
    ? withOrdersLocked
    : inTransaction
  const others = await withLock(container, { ...locks[0], key }, () =>
    whole(container, () => moveDirectly(run, moves, shop)),
  )
  for (const own of Map.groupBy(others, ({ change }) => change.product_id).values()) {
    await run.journal.note(await moveThroughForm(run, own))
  }
}

function signPrices({ container, task, by, sheet }: Run, moves: Move[]): Promise<void> {
  const requests = moves.flatMap(({ change: { kind, variant_id }, to }) =>
    kind === "price" && to !== null ? { variant_id, price: to } : [],
  )
  const author: Author =
    task === "apply" ? { by, source: "sheet", sheet_id: sheet.id } : { by, source: "undo" }
  return container.resolve(CATALOG).prices.expect(requests, author)
}

function readVariants({ container }: Run, moves: Move[]): Promise<PricedVariant[]> {
  return readPricedVariants(container, { ids: moves.map(({ change }) => change.variant_id) })
}

/** Gives the moves that need more than a new number, such as stock that wasn't counted. */
async function moveDirectly(run: Run, moves: Move[], shop: Surroundings): Promise<Move[]> {
  const { container, journal } = run
  const variants = new Map((await readVariants(run, moves)).map((each) => [each.id, each]))
  const outcomes: Outcome[] = []
  const [ready, others]: [Ready[], Move[]] = [[], []]
  for (const move of moves) {
    const variant = variants.get(move.change.variant_id)
    const outcome = withoutWriting(run, move, variant && itemOf(variant, shop))
    if (outcome) outcomes.push(outcome)
    else if (variant && isDirect(move, variant, shop)) ready.push({ ...move, variant })
    else others.push(move)
  }

  const catalog = container.resolve(CATALOG)
  const productIds = new Set(moves.map(({ change }) => change.product_id))
  const notes = [...productIds].map((subject_id) => ({ kind: "product" as const, subject_id }))
  await write(run, ready, shop)
  await catalog.noteChanges(notes)
  await journal.note([...outcomes, ...ready.map((move) => finished(run, move))])
  return others
}

function isDirect({ change, from, to }: Move, variant: PricedVariant, shop: Surroundings): boolean {
  if (change.kind === "price") return Boolean(variant.price_set)
  const [link, ...more] = variant.inventory_items
  const isPlain = link?.required_quantity === 1 && more.length === 0
  return from !== null && to !== null && isPlain && Boolean(levelOf(link, shop))
}

async function write({ container, by }: Run, ready: Ready[], shop: Surroundings): Promise<void> {
  const { price: prices = [], stock: counts = [] } = Object.groupBy(
    ready,
    (each) => each.change.kind,
  )
  if (prices.length > 0) {
    const sets = prices.flatMap(({ variant, to }) => reprice(variant, to ?? 0, shop) ?? [])
    await container.resolve(Modules.PRICING).upsertPriceSets(sets)
  }
  if (counts.length > 0) {
    const levels = counts.flatMap(({ variant, to }) =>
      variant.inventory_items.map(({ inventory_item_id }) => ({
        inventory_item_id,
        location_id: shop.locationId,
        stocked_quantity: to ?? 0,
      })),
    )
    await explainStock(container, { reason: "sheet", by })
    await container.resolve(Modules.INVENTORY).updateInventoryLevels(levels)
  }
}
