import {
  CHART_DAYS,
  DROP_DAYS,
  LOWEST_DAYS,
  type PriceChange,
  type PriceHistory,
  type PricePoint,
} from "#contract/price-history"
import { DAY_MS, HOUR_MS } from "#contract/time"

/** A row of `price_change`. These functions take one variant's, oldest first. */
export interface PriceChangeRecord extends Omit<PriceChange, "at" | "omitted"> {
  product_id: string
  variant_id: string
  at: Date
  /** Whether shoppers could see the product at this price. */
  shown: boolean
  undone: boolean
}

export function changesOf(records: PriceChangeRecord[]): PriceChange[] {
  return records.map((record, place) => {
    const { price, was, by, source, at } = record
    return {
      price,
      was,
      by,
      source,
      at: at.toISOString(),
      omitted: omission(records, record, place),
    }
  })
}

function omission(
  records: PriceChangeRecord[],
  record: PriceChangeRecord,
  place: number,
): PriceChange["omitted"] {
  const next = records[place + 1]
  if (!next) return null
  // Undoing one sheet can bring back the price of an earlier one, which is undone in its turn.
  const origin = records.findLast(
    ({ price, source }, at) => at <= place && price === record.price && source !== "undo",
  )
  if (origin?.undone) return "undone"
  if (!record.shown) return "hidden"
  return next.at.getTime() - record.at.getTime() < HOUR_MS ? "slip" : null
}

function pointsOf(records: PriceChangeRecord[]): PricePoint[] {
  return changesOf(records)
    .filter(({ omitted }) => !omitted)
    .filter(({ price }, place, kept) => price !== kept[place - 1]?.price)
    .map(({ at, price }) => ({ at, price }))
}

export function historyOf(records: PriceChangeRecord[], now: number): PriceHistory {
  const points = pointsOf(records)
  const inForce = (days: number): number =>
    points.findLastIndex(({ at }) => Date.parse(at) <= now - days * DAY_MS)
  const start = inForce(LOWEST_DAYS)
  const month = start < 0 ? [] : points.slice(start).map(({ price }) => price)
  return {
    points: points.slice(Math.max(inForce(CHART_DAYS), 0)),
    lowest_in_30_days: month.length > 1 && month.at(-1) === Math.min(...month),
  }
}

/** Today's price, if it is recent and lower than the one before it. */
export function dropOf(
  records: PriceChangeRecord[],
  now: number,
): (PricePoint & { was: number }) | undefined {
  const [before, today] = pointsOf(records).slice(-2)
  if (!before || !today || today.price > before.price) return undefined
  return Date.parse(today.at) > now - DROP_DAYS * DAY_MS
    ? { ...today, was: before.price }
    : undefined
}
