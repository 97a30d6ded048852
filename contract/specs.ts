/** A row of a product's specifications. */
export interface Spec {
  name: string
  value: string
}

export const STANDARD_SPECS = [
  /* i18n */ "Display",
  /* i18n */ "Processor",
  /* i18n */ "Cameras",
  /* i18n */ "Battery",
  /* i18n */ "Charging",
  /* i18n */ "Network",
]

export const MAX_SPECS = 30
export const SPEC_LENGTHS = { name: 40, value: 200 }

/** Names with one key are one row: `camera` is `Cameras`. */
export function specKey(name: string): string {
  return name.trim().toLowerCase().replace(/s$/, "")
}

export function standardSpec(name: string): string | undefined {
  return STANDARD_SPECS.find((standard) => specKey(standard) === specKey(name))
}

/** The standard rows first, in their own spelling and order, and then the owner's. */
export function inSpecOrder(specs: Spec[]): Spec[] {
  const place = ({ name }: Spec): number => [...STANDARD_SPECS, name].indexOf(name)
  return specs
    .map(({ name, value }) => ({ name: standardSpec(name) ?? name, value }))
    .sort((a, b) => place(a) - place(b))
}
