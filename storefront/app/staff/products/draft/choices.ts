import { v4 as uuid } from "uuid"
import type { PtaStatus } from "#contract/product"
import { folded } from "#contract/product-rules"
import {
  changeKeyed,
  foldedValue,
  removeVariants,
  setVariantValues,
  shared,
  variantLike,
  within,
  type Configuration,
  type DraftOption,
  type ProductDraft,
} from "./draft"

const MEMORY_OPTIONS = ["RAM", "Storage"]

export function findOption({ options }: ProductDraft, name: string): DraftOption | undefined {
  return options.find((option) => folded(option.name) === folded(name))
}

/** The values in a list that was typed or pasted, each once. */
export function valuesIn(list: string): string[] {
  const values = list.split(/[,،;\n]/).map((value) => value.trim())
  return values.filter(
    (value, index) => folded(value) && values.map(folded).indexOf(folded(value)) === index,
  )
}

/** Sells every configuration with each of the values. A name that is known gets more values. */
export function addOption(draft: ProductDraft, name: string, values: string[] = []): ProductDraft {
  const option = findOption(draft, name) ?? { key: uuid(), name: name.trim() }
  const others = { options: draft.options.filter((each) => each !== option) }
  let next = draft.options.includes(option)
    ? draft
    : { ...draft, options: [...draft.options, option] }

  for (const model of draft.configurations) {
    for (const value of ownStatusFirst(draft, model, values)) {
      const having = (wanted: string): Configuration | undefined =>
        next.configurations.find(
          (each) =>
            signature(others, each) === signature(others, model) &&
            folded(each.values[option.key] ?? "") === folded(wanted),
        )
      if (having(value)) continue
      // One that has no value yet takes this one, and so its variants keep their ids.
      const blank = having("")
      const key = blank?.key ?? uuid()
      next = setValue(blank ? next : copyConfiguration(next, model, key), key, option.key, value)
    }
  }
  return next
}

/** A phone that is in carts as Non-PTA must not turn into the approved one. */
function ownStatusFirst(
  draft: ProductDraft,
  configuration: Configuration,
  values: string[],
): string[] {
  const status = shared(draft.variants.filter(within(configuration)), "pta_status")
  const own = values.filter((value) => status && ptaStatusIn(value) === status)
  return [...new Set([...own, ...values])]
}

export function addMemoryOptions(draft: ProductDraft): ProductDraft {
  return MEMORY_OPTIONS.reduce((next, name) => addOption(next, name), draft)
}

/** Of the configurations that only this option told apart, the first stays. */
export function removeOption(draft: ProductDraft, key: string): ProductDraft {
  const next = { ...draft, options: draft.options.filter((option) => option.key !== key) }
  const signatures = next.configurations.map((each) => signature(next, each))
  const twins = next.configurations.filter(
    (each, index) => signatures.indexOf(signature(next, each)) < index,
  )
  return removeVariants(next, (variant) => twins.some((twin) => within(twin)(variant)))
}

/** Drops the options that no configuration has a value for, but for those named. */
export function withoutBlankOptions(draft: ProductDraft, kept: string[] = []): ProductDraft {
  const options = draft.options.filter(
    ({ key, name }) =>
      kept.includes(name) || draft.configurations.some(({ values }) => values[key]?.trim()),
  )
  return { ...draft, options }
}

/** The status that an option's value spells out, as `Non-PTA` does. */
function ptaStatusIn(value: string): PtaStatus | undefined {
  if (/^no[nt]?-?pta/.test(folded(value))) return "not_approved"
  return /^pta(approved)?$/.test(folded(value)) ? "approved" : undefined
}

export function setValue(
  draft: ProductDraft,
  key: string,
  option: string,
  value: string,
): ProductDraft {
  const configuration = draft.configurations.find((each) => each.key === key)
  if (!configuration) return draft
  const values = { ...configuration.values, [option]: value }
  const next = { ...draft, configurations: changeKeyed(draft.configurations, key, { values }) }
  const pta_status = ptaStatusIn(value)
  return pta_status ? setVariantValues(next, within(configuration), { pta_status }) : next
}

/** Adds one with the model's values and colours. */
function copyConfiguration(draft: ProductDraft, model: Configuration, key: string): ProductDraft {
  const copies = draft.variants
    .filter(within(model))
    .map((variant) => variantLike(variant, { configuration: key }))
  return {
    ...draft,
    configurations: [...draft.configurations, { key, values: model.values }],
    variants: [...draft.variants, ...copies],
  }
}

/** Adds an empty one in every colour. It has a price only where several already share theirs. */
export function addConfiguration(draft: ProductDraft): ProductDraft {
  const [model] = draft.variants.slice(-1)
  if (!model) return draft
  const key = uuid()
  const price = (draft.configurations.length > 1 && shared(draft.variants, "price")) || ""
  const colors = draft.colors.length > 0 ? draft.colors.map((color) => color.key) : [null]
  const added = colors.map((color) => ({
    ...variantLike(model, { configuration: key, color }),
    price,
    earlier_price: "",
  }))
  return {
    ...draft,
    configurations: [...draft.configurations, { key, values: {} }],
    variants: [...draft.variants, ...added],
  }
}

/** Equal for two configurations that a shopper couldn't tell apart. */
export function signature(
  { options }: Pick<ProductDraft, "options">,
  { values }: Configuration,
): string {
  return options.map(({ key }) => foldedValue(values[key] ?? "")).join("\n")
}
