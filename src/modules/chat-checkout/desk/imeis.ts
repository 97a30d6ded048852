import { IMEIS_PER_UNIT } from "#contract/imei"
import { invalid } from "../../../refusals"

export interface Phones {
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
      invalid(`${line.title} takes at most ${most} IMEIs, not ${numbers.length}.`)
    }
  }
  const seen = new Set<string>()
  for (const imei of Object.values(imeis).flat()) {
    if (seen.has(imei)) invalid(`IMEI ${imei} is there twice. No two phones have the same one.`)
    seen.add(imei)
  }
}
