import type { Variant } from "#contract/product"

export type Aspect = "configuration" | "color"

export interface Alternative {
  label: string
  /** Where choosing it leads. */
  variant: Variant
}

/**
 * Every configuration, or every colour. Each leads to a variant that can be bought if one can,
 * and keeps the rest of the present choice if that is to be had.
 */
export function alternatives(variants: Variant[], chosen: Variant, aspect: Aspect): Alternative[] {
  const other = aspect === "color" ? "configuration" : "color"
  const merit = (variant: Variant): number =>
    2 * Number(variant.available) + Number(variant[other] === chosen[other])

  const best = new Map<string, Variant>()
  for (const variant of variants) {
    const label = variant[aspect]
    if (label === null) continue
    const rival = best.get(label)
    if (!rival || merit(variant) > merit(rival)) best.set(label, variant)
  }
  return [...best].map(([label, variant]) => ({
    label,
    variant: label === chosen[aspect] ? chosen : variant,
  }))
}
