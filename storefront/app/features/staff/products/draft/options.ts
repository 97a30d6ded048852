import { v4 as uuid } from "uuid"
import { copyConfiguration, ptaStatusIn, setValue, signature } from "./configurations"
import { folded, within, type Configuration, type Draft, type DraftOption } from "./draft"
import { removeVariants, shared } from "./offers"

const MEMORY_OPTIONS = ["RAM", "Storage"]

export function findOption({ options }: Draft, name: string): DraftOption | undefined {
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
export function addOption(draft: Draft, name: string, values: string[] = []): Draft {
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
function ownStatusFirst(draft: Draft, configuration: Configuration, values: string[]): string[] {
  const status = shared(draft.variants.filter(within(configuration)), "pta_status")
  const own = values.filter((value) => status && ptaStatusIn(value) === status)
  return [...new Set([...own, ...values])]
}

export function addMemoryOptions(draft: Draft): Draft {
  return MEMORY_OPTIONS.reduce((next, name) => addOption(next, name), draft)
}

/** Of the configurations that only this option told apart, the first stays. */
export function removeOption(draft: Draft, key: string): Draft {
  const next = { ...draft, options: draft.options.filter((option) => option.key !== key) }
  const signatures = next.configurations.map((each) => signature(next, each))
  const twins = next.configurations.filter(
    (each, index) => signatures.indexOf(signature(next, each)) < index,
  )
  return removeVariants(next, (variant) => twins.some((twin) => within(twin)(variant)))
}

/** Drops the options that no configuration has a value for, but for those named. */
export function withoutBlankOptions(draft: Draft, kept: string[] = []): Draft {
  const options = draft.options.filter(
    ({ key, name }) =>
      kept.includes(name) || draft.configurations.some(({ values }) => values[key]?.trim()),
  )
  return { ...draft, options }
}
