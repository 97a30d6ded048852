import { oneLine } from "#contract/text"
import { isMadeUp, shownOptions, storedValue } from "../form/choices"
import type { StoredOption } from "../form/stored"
import { tidyValue } from "../form/tidy"
import { kindOf, NO_VALUE } from "../present/options"
import { newId, type Edit, type VariantEdit } from "./edit"

export interface OptionPlan {
  id: string
  title: string
  isNew: boolean
  /** One for each variant, in their order. */
  values: string[]
  /** The values that the product doesn't offer yet. */
  added: string[]
  /** The ids of the values that its variants had, and no longer have. */
  dropped: string[]
}

/** All the options that the product is to have. */
export function planOptions(edit: Edit): OptionPlan[] {
  const { wanted, stored } = edit
  const { color, others } = shownOptions(stored)
  const plans = wanted.options.map((name) =>
    planOption(edit, name, (variant) => variant.wanted.options[name]),
  )
  if (wanted.colors.length > 0) {
    plans.push(planOption(edit, color?.title ?? "Color", (variant) => variant.wanted.color))
  }

  const unshown = stored.options.filter(
    (option) => ![color, ...others, ...plans].some((each) => each?.id === option.id),
  )
  const madeUp = unshown.find((option) => isMadeUp(option, stored))
  for (const { title } of unshown.filter((option) => option !== madeUp)) {
    plans.push(planOption(edit, title, () => null))
  }
  if (plans.length > 0) return plans
  const value = madeUp?.values[0]?.value ?? "Default option value"
  return [planOption(edit, madeUp?.title ?? "Default option", () => value)]
}

function planOption(
  { stored, variants }: Edit,
  name: string,
  valueOf: (variant: VariantEdit) => string | null | undefined,
): OptionPlan {
  const option = optionCalled(name, stored.options)
  const offered = option?.values.map(({ value }) => value) ?? []
  const values = variants.map((variant) => {
    const value = valueOf(variant)
    if (!value) return NO_VALUE
    // `8GB` in the form may be `8 gb` in Medusa, and stays so.
    const spellings = option ? [storedValue(variant.stored, option), ...offered] : []
    return spellings.find((spelling) => tidyValue(name, spelling) === value) ?? value
  })
  const had = option ? stored.variants.map((variant) => storedValue(variant, option)) : []
  return {
    id: option?.id ?? newId("opt"),
    title: option?.title ?? name,
    isNew: !option,
    values,
    added: [...new Set(values)].filter((value) => !offered.includes(value)),
    dropped: (option?.values ?? [])
      .filter(({ value }) => had.includes(value) && !values.includes(value))
      .map(({ id }) => id),
  }
}

/** `Storage` finds the dashboard's `ROM`, and `Color` its `Colour`. */
function optionCalled(name: string, options: StoredOption[]): StoredOption | undefined {
  return (
    options.find(({ title }) => oneLine(title) === oneLine(name)) ??
    options.find(({ title }) => kindOf(name) !== "other" && kindOf(title) === kindOf(name))
  )
}
