import type { DeskLine } from "#contract/desk"
import { IMEIS_PER_UNIT, normalizeImei } from "#contract/imei"
import { describeChoice } from "#contract/product"

/** As typed, by the id of the line or the variant. */
export type TypedImeis = Record<string, string[]>

export interface Phones {
  id: string
  name: string
  quantity: number
}

/** The phones that have not come back. */
export function phonesOf(lines: DeskLine[]): Phones[] {
  return lines
    .filter((line) => (line.is_phone || line.imeis.length > 0) && line.returned < line.quantity)
    .map((line) => ({
      id: line.id,
      name: `${line.title} ${describeChoice(line)}`,
      quantity: line.quantity - line.returned,
    }))
}

export function imeisOut({ imeis, returned_imeis }: DeskLine): string[] {
  return imeis.filter((imei) => !returned_imeis.includes(imei))
}

/** What was typed for these phones, and one more field while they can have another IMEI. */
export function imeiSlots({ id, quantity }: Phones, typed: TypedImeis): string[] {
  const texts = typed[id] ?? []
  const slots = texts[texts.length - 1] === "" ? texts : [...texts, ""]
  return slots.slice(0, quantity * IMEIS_PER_UNIT)
}

export function readImeis(lines: Phones[], typed: TypedImeis): TypedImeis {
  return Object.fromEntries(
    lines.map((line) => [
      line.id,
      imeiSlots(line, typed).flatMap((text) => normalizeImei(text) ?? []),
    ]),
  )
}
