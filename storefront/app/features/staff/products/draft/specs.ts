import { specKey, STANDARD_SPECS, type Spec } from "#contract/specs"

/** The standard rows, filled or not, and then the owner's own. */
export function specRows(specs: Spec[]): Spec[] {
  const standard = STANDARD_SPECS.map(
    (name) => specs.find((spec) => spec.name === name) ?? { name, value: "" },
  )
  return [...standard, ...specs.filter((spec) => !standard.includes(spec))]
}

export function filledSpecs(rows: Spec[]): Spec[] {
  return rows.filter(({ value }) => value.trim())
}

export function specMistake(rows: Spec[], row: Spec): string | undefined {
  if (!row.value.trim()) return undefined
  if (!row.name.trim()) return "A name is required."
  const first = filledSpecs(rows).find(({ name }) => specKey(name) === specKey(row.name))
  return first === row ? undefined : `“${row.name.trim()}” is there twice.`
}
