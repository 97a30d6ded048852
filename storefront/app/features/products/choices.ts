import { t } from "#contract/language"
import type { Product, Variant } from "#contract/product"

export interface VariantOption {
  value: string
  /** Where choosing it leads: the variant with this value that changes the least else. */
  variant: Variant
  selected: boolean
  /** What else choosing it would change, as the new values. */
  alsoChanges: string[]
}

export interface ChoiceGroup {
  kind: "memory" | "other" | "color"
  name: string
  choices: VariantOption[]
}

interface Dimension extends Omit<ChoiceGroup, "choices"> {
  valueOf: (variant: Variant) => string | null | undefined
  values: string[]
}

/** What the shopper can choose, given the variant on show. RAM and storage are one choice. */
export function choiceGroups(product: Product, current: Variant): ChoiceGroup[] {
  const dimensions = dimensionsOf(product)
  return dimensions
    .map((dimension) => {
      const others = dimensions.filter((other) => other !== dimension)
      const choices = dimension.values.flatMap((value) => {
        const candidates = product.variants.filter((each) => dimension.valueOf(each) === value)
        const variant = nearest(candidates, current, others)
        if (!variant) return []
        const alsoChanges = others
          .filter(({ valueOf }) => valueOf(variant) !== valueOf(current))
          .flatMap(({ valueOf }) => valueOf(variant) ?? [])
        return { value, variant, alsoChanges, selected: value === dimension.valueOf(current) }
      })
      return { kind: dimension.kind, name: dimension.name, choices }
    })
    .filter(({ choices }) => choices.length > 0)
}

/** Where several choices lead together. Each is given as the id of the variant that it alone leads to. */
export function withPicks(product: Product, shown: Variant, pickedIds: string[]): Variant {
  return choiceGroups(product, shown).reduceRight((current, { choices }, place) => {
    const picked = choices.find(
      ({ selected, variant }) => !selected && pickedIds.includes(variant.id),
    )
    const same = choiceGroups(product, current)[place]?.choices.find(
      ({ value }) => value === picked?.value,
    )
    return same?.variant ?? current
  }, shown)
}

/** In the order that a shopper would least like to see changed. */
function dimensionsOf({ options, colors, variants }: Product): Dimension[] {
  const memory = ({ ram, storage }: Variant): string => [ram, storage].filter(Boolean).join(" / ")
  return [
    {
      kind: "memory",
      name: t("Available Configurations"),
      valueOf: memory,
      values: [...new Set(variants.map(memory))].filter(Boolean),
    },
    ...options
      .filter(({ kind }) => kind === "other")
      .map(({ name, values }): Dimension => {
        return { kind: "other", name, values, valueOf: (variant) => variant.options[name] }
      }),
    {
      // Until staff give colours their shades they are all black, and only names tell them apart.
      kind: new Set(colors.map(({ hex }) => hex)).size === colors.length ? "color" : "other",
      name: t("Color"),
      valueOf: ({ color }) => color,
      values: colors.map(({ name }) => name),
    },
  ]
}

function nearest(candidates: Variant[], current: Variant, kept: Dimension[]): Variant | undefined {
  const preferences = [
    ...kept.map(
      ({ valueOf }) =>
        (variant: Variant): boolean =>
          valueOf(variant) === valueOf(current),
    ),
    (variant: Variant): boolean => variant.available,
  ]
  return preferences.reduce(
    (left, prefers) => (left.some(prefers) ? left.filter(prefers) : left),
    candidates,
  )[0]
}
