import { Modules } from "@medusajs/framework/utils"
import { formatRupees } from "#contract/money"
import type { LookupVariant } from "../../domain/prices/lookup"
import type { ValueChange } from "../../domain/prices/plan/change"
import { belowHeld } from "../../domain/prices/plan/updates"
import { levelOf } from "../../domain/products/form"
import type { ShopPlace } from "../../domain/products/records"
import { reprice } from "../../domain/products/save/prices"
import { changePrices } from "../../medusa-patches/product-changes"
import { inTransaction } from "../../medusa-patches/transaction"
import { CATALOG, type PriceActor } from "../../modules/catalog"
import type { Outcome, Step } from "../../modules/price-sheets"
import { refusedCuts } from "../../queries/accounts/assistants"
import {
  readPricedVariants,
  toLookupVariant,
  type PricedVariant,
} from "../../queries/prices/lookup"
import { readMarket } from "../../queries/shop/market"
import { productLock, withLock, withOrdersLocked } from "../lock"
import { setStockCause } from "../stock/stock"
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

type Ready = Move & { variant: PricedVariant }

const HANDED_OVER =
  "A later sheet has changed it again. Undoing that one too puts back what it was before both."

/** Sets prices and stock, or puts them back, wherever the shop still has what the sheet expects. */
export async function moveValues(run: Run, steps: Step<ValueChange>[]): Promise<void> {
  const { container, task } = run
  const handed = new Set(task === "undo" ? await run.journal.handOver(steps, HANDED_OVER) : [])
  const all = steps
    .filter(({ position }) => !handed.has(position))
    .map((step): Move => {
      const { from, to } = step.change
      return task === "apply" ? { ...step, from, to } : { ...step, from: to, to: from }
    })
  const [refused, shop] = await Promise.all([
    refusedCuts(container, run.by, priceRequestsOf(all)),
    readMarket(container),
  ])
  const reasonFor = ({ change }: Move): string | undefined =>
    change.kind === "price" ? refused.get(change.variant_id) : undefined
  await run.journal.note(
    all.filter(reasonFor).map((move) => leftAlone(run, move, reasonFor(move) ?? "")),
  )
  const moves = all.filter((move) => !reasonFor(move))
  if (moves.length === 0) return

  await recordPriceActor(run, moves)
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

function priceRequestsOf(moves: Move[]): { variant_id: string; price: number }[] {
  return moves.flatMap(({ change: { kind, variant_id }, to }) =>
    kind === "price" && to !== null ? { variant_id, price: to } : [],
  )
}

function recordPriceActor({ container, task, by, sheet }: Run, moves: Move[]): Promise<void> {
  const author: PriceActor =
    task === "apply" ? { by, source: "sheet", sheet_id: sheet.id } : { by, source: "undo" }
  return container.resolve(CATALOG).prices.expect(priceRequestsOf(moves), author)
}

function readVariants({ container }: Run, moves: Move[]): Promise<PricedVariant[]> {
  return readPricedVariants(container, { ids: moves.map(({ change }) => change.variant_id) })
}

/** Gives the moves that need more than a new number, such as stock that wasn't counted. */
async function moveDirectly(run: Run, moves: Move[], shop: ShopPlace): Promise<Move[]> {
  const { container, journal } = run
  const variants = new Map((await readVariants(run, moves)).map((each) => [each.id, each]))
  const outcomes: Outcome[] = []
  const [ready, others]: [Ready[], Move[]] = [[], []]
  for (const move of moves) {
    const variant = variants.get(move.change.variant_id)
    const outcome = withoutWriting(run, move, variant && toLookupVariant(variant, shop))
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

function isDirect({ change, from, to }: Move, variant: PricedVariant, shop: ShopPlace): boolean {
  if (change.kind === "price") return Boolean(variant.price_set)
  const [link, ...more] = variant.inventory_items
  const isPlain = link?.required_quantity === 1 && more.length === 0
  return from !== null && to !== null && isPlain && Boolean(levelOf(link, shop))
}

async function write({ container, by }: Run, ready: Ready[], shop: ShopPlace): Promise<void> {
  const { price: prices = [], stock: counts = [] } = Object.groupBy(
    ready,
    (each) => each.change.kind,
  )
  await changePrices(
    container,
    prices.flatMap(({ variant, to }) => reprice(variant, to ?? 0, shop) ?? []),
  )
  if (counts.length > 0) {
    const levels = counts.flatMap(({ variant, to }) =>
      variant.inventory_items.map(({ inventory_item_id }) => ({
        inventory_item_id,
        location_id: shop.locationId,
        stocked_quantity: to ?? 0,
      })),
    )
    await setStockCause(container, { reason: "sheet", by })
    await container.resolve(Modules.INVENTORY).updateInventoryLevels(levels)
  }
}

/** A change of price or stock, in the direction that the run takes it. */
interface Move extends Step<ValueChange> {
  from: number | null
  to: number | null
}

/** How a move ends that has nothing to write, or mustn't. */
function withoutWriting(
  run: Run,
  move: Move,
  item: Pick<LookupVariant, "price" | "stock" | "reserved"> | undefined,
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

/** Makes one product's moves as its form would, which also creates what they lack. */
async function moveThroughForm(run: Run, moves: Move[]): Promise<Outcome[]> {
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
