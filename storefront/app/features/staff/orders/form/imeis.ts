import { IMEIS_PER_UNIT, normalizeImei } from "#contract/imei"

/** As typed, by the id of the line or the variant. */
export type TypedImeis = Record<string, string[]>

export interface Phones {
  id: string
  name: string
  quantity: number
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
