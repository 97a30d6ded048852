// The dashboard's forms send every field as it was when they opened. So one that was left open would
// put back a price that was changed on the phone meanwhile. Medusa has no revision to tell by, so the
// tab remembers each value that it has been shown, and holds back a write of one that has since changed.

type Row = Record<string, unknown>

function isRow(value: unknown): value is Row {
  return typeof value === "object" && value !== null && !Array.isArray(value)
}

/** A form sends nothing as an empty text, a number as text, and a list of records as their ids. */
function spelling(value: unknown): string {
  if (!Array.isArray(value))
    return isRow(value) ? JSON.stringify(value) : `${(value as string | null) ?? ""}`
  return value.map((each) => spelling(isRow(each) ? (each.url ?? each.id) : each)).join()
}

/** Each record in an answer or a body, by its id. */
export function recordsIn(value: unknown): Row[] {
  if (Array.isArray(value)) return value.flatMap(recordsIn)
  if (!isRow(value)) return []
  return [
    ...(typeof value.id === "string" ? [value] : []),
    ...Object.values(value).flatMap(recordsIn),
  ]
}

type Field = [name: string, holder: Row, key: string]

function fieldsOf(record: Row): Field[] {
  const { metadata } = record
  const own = Object.keys(record)
    .filter((key) => key !== "metadata")
    .map((key): Field => [key, record, key])
  const inner = isRow(metadata)
    ? Object.keys(metadata).map((key): Field => [`metadata.${key}`, metadata, key])
    : []
  return [...own, ...inner]
}

export class ShownValues {
  /** By a record's id and then its field. */
  readonly #values = new Map<unknown, Map<string, Set<string>>>()
  readonly #addresses = new Map<unknown, Set<string>>()

  note(address: string, answer: unknown): void {
    for (const record of recordsIn(answer)) {
      const values = this.#values.get(record.id) ?? new Map<string, Set<string>>()
      for (const [name, holder, key] of fieldsOf(record))
        values.set(name, (values.get(name) ?? new Set<string>()).add(spelling(holder[key])))
      this.#values.set(record.id, values)
      this.#addresses.set(
        record.id,
        (this.#addresses.get(record.id) ?? new Set<string>()).add(address),
      )
    }
  }

  /** Where these records were read. */
  addressesOf(records: Row[]): string[] {
    return [...new Set(records.flatMap(({ id }) => [...(this.#addresses.get(id) ?? [])]))]
  }

  /** Puts today's value in place of each that a form only carried along. Gives those fields' names. */
  update(sent: Row[], answers: unknown[]): string[] {
    const today = recordsIn(answers)
    return sent.flatMap((record) => {
      const fields = today.filter(({ id }) => id === record.id).flatMap(fieldsOf)
      return fieldsOf(record).flatMap(([name, holder, key]) => {
        const [, source, sourceKey = ""] = fields.find(([each]) => each === name) ?? []
        const [old, now] = [holder[key], source?.[sourceKey]]
        // A variant's prices are records of their own, and are compared one by one.
        if (!source || name === "prices" || spelling(old) === spelling(now)) return []
        if (!this.#values.get(record.id)?.get(name)?.has(spelling(old))) return []
        if (holder === record && typeof (now ?? old) === "object") delete holder[key]
        else holder[key] = now
        return name
      })
    })
  }

  /** After the tab's own write, an earlier value is one that its user may well want back. */
  forget(records: Row[]): void {
    for (const { id } of records) this.#values.delete(id)
  }
}
