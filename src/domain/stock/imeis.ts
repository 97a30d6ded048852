import type { ImeiOutcome, ReturnInput } from "#contract/desk"
import { IMEIS_PER_UNIT } from "#contract/imei"
import { invalid, invalidField, notAllowed } from "../../errors"
import type { ImeiRecord, LineRecord, OrderRecord } from "../orders/records"
import { unitsReturned } from "../orders/status"

interface Phones {
  id: string
  title: string
  quantity: number
}

/** `imeis` are by the lines' `id`. Each number's own form has been checked already. */
export function checkImeis(imeis: Record<string, string[]>, lines: Phones[]): void {
  for (const [id, numbers] of Object.entries(imeis)) {
    const line = lines.find((each) => each.id === id)
    if (!line) invalid("IMEIs were given for a line that this order doesn't have.")
    const most = line.quantity * IMEIS_PER_UNIT
    if (numbers.length > most) {
      invalid(
        `${line.title} takes at most ${most} IMEIs, not ${numbers.length}. Check its quantity.`,
      )
    }
  }
  const seen = new Set<string>()
  for (const imei of Object.values(imeis).flat()) {
    if (seen.has(imei)) invalid(`IMEI ${imei} is there twice. No two phones have the same one.`)
    seen.add(imei)
  }
}

export function isOut({ outcome }: ImeiRecord): boolean {
  return outcome === "out" || outcome === "maybe_returned"
}

/** How many phones these IMEIs of one line are. Nothing says which two belong together. */
export function unitsAmong(records: ImeiRecord[]): number {
  const [{ recorded = 1, units = 1 } = {}] = records
  return Math.ceil(records.length / Math.ceil(recorded / units))
}

/** Those that a return brings back, or nothing if it doesn't say and they can't be told. */
export function imeisReturned(
  order: OrderRecord,
  line: LineRecord,
  { quantity, imeis }: ReturnInput,
): ImeiRecord[] | undefined {
  const out = order.imeis.filter((record) => record.line_id === line.id && isOut(record))
  const stranger = imeis?.find((imei) => !out.some((record) => record.imei === imei))
  if (stranger) notAllowed(`IMEI ${stranger} is not out on this line. Check the phone's number.`)
  const staying = Number(line.quantity) - unitsReturned(line) - quantity
  if (staying === 0) return out
  if (!imeis) return undefined
  checkImeis({ [line.id]: imeis }, [{ ...line, quantity }])
  const others = out.filter(({ imei, outcome }) => !imeis.includes(imei) && outcome === "out")
  if (unitsAmong(others) > staying) {
    invalidField(["imeis"], "Say which phone came back, by each IMEI that was recorded for it.")
  }
  const named = out.filter(({ imei }) => imeis.includes(imei))
  if (named.length > quantity && unitsAmong(named) > quantity && others.length < staying) {
    invalidField(["imeis"], `These are more phones than the ${quantity} that came back.`)
  }
  return named
}

export function imeisOf(
  order: OrderRecord,
  lineId: string,
  outcomes: ImeiOutcome[] = ["out", "maybe_returned", "returned", "bought_back"],
): string[] {
  return order.imeis
    .filter(({ line_id, outcome }) => line_id === lineId && outcomes.includes(outcome))
    .map(({ imei }) => imei)
}
