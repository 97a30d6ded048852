import type { PtaStatus } from "#contract/product"
import { v4 as uuid } from "uuid"
import { changeKeyed, folded, foldedValue, within, type Configuration, type Draft } from "./draft"
import { setOffer, shared, variantLike } from "./offers"

/** The status that an option's value spells out, as `Non-PTA` does. */
export function ptaStatusIn(value: string): PtaStatus | undefined {
  if (/^no[nt]?-?pta/.test(folded(value))) return "not_approved"
  return /^pta(approved)?$/.test(folded(value)) ? "approved" : undefined
}

export function setValue(draft: Draft, key: string, option: string, value: string): Draft {
  const configuration = draft.configurations.find((each) => each.key === key)
  if (!configuration) return draft
  const values = { ...configuration.values, [option]: value }
  const next = { ...draft, configurations: changeKeyed(draft.configurations, key, { values }) }
  const pta_status = ptaStatusIn(value)
  return pta_status ? setOffer(next, within(configuration), { pta_status }) : next
}

/** Adds one with the model's values, colours and terms. */
export function copyConfiguration(draft: Draft, model: Configuration, key: string): Draft {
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
export function addConfiguration(draft: Draft): Draft {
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
export function signature({ options }: Pick<Draft, "options">, { values }: Configuration): string {
  return options.map(({ key }) => foldedValue(values[key] ?? "")).join("\n")
}
