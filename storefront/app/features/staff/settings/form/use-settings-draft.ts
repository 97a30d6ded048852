import { storedValue, useStoredValue } from "~/lib/stored-value"

type Typed = Record<string, string | boolean>

const drafts = storedValue<Partial<Record<string, Partial<Typed>>>>({
  key: "gadgethub.settings-drafts",
  empty: {},
  decode: (stored) => ({ ...(stored as object) }),
  encode: (value) => value,
})

export interface SettingsDraft<Values> {
  /** What is saved, with the changes over it. */
  values: Values
  changes: Partial<Values>
  changed: boolean
  change: (changes: Partial<Values>) => void
  discard: () => void
}

/** Keeps what was typed in a form until it is saved, through a closed sheet, Back or a reload. */
export function useSettingsDraft<Values extends Typed>(
  form: string,
  saved: Values,
): SettingsDraft<Values> {
  const typed = Object.entries(useStoredValue(drafts)?.[form] ?? {})
  const differing = typed.filter(
    ([name, value]) => typeof value === typeof saved[name] && value !== saved[name],
  )
  const changes = Object.fromEntries(differing) as Partial<Values>
  const keep = (draft?: Partial<Typed>): void => drafts.set({ ...drafts.get(), [form]: draft })
  return {
    values: { ...saved, ...changes },
    changes,
    changed: differing.length > 0,
    change: (more) => keep({ ...drafts.get()[form], ...more }),
    discard: () => keep(),
  }
}
