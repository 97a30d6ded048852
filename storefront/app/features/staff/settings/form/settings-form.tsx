import { createContext, use, type ReactNode } from "react"
import { CheckField } from "~/ui/check-field"
import { TextField, type TextFieldProps } from "~/ui/text-field"
import type { Mistakes } from "./mistakes"
import type { NameOf, Values } from "./values"

interface SettingsForm {
  values: Values
  mistakes: Mistakes
  change: (changes: Partial<Values>) => void
}

export const SettingsFormContext = createContext<SettingsForm | undefined>(undefined)

export function useSettingsForm(): SettingsForm {
  const form = use(SettingsFormContext)
  if (!form) throw new Error("A setting's field needs a section's sheet around it.")
  return form
}

interface TextSettingProps extends TextFieldProps {
  name: NameOf<string>
}

export function TextSetting({ name, ...field }: TextSettingProps): ReactNode {
  const { values, mistakes, change } = useSettingsForm()
  return (
    <TextField
      autoComplete="off"
      value={values[name]}
      error={mistakes[name]}
      onText={(text) => change({ [name]: text })}
      {...field}
    />
  )
}

interface CheckSettingProps {
  name: NameOf<boolean>
  label: string
  hint: string
}

export function CheckSetting({ name, ...words }: CheckSettingProps): ReactNode {
  const { values, change } = useSettingsForm()
  return <CheckField {...words} checked={values[name]} onCheck={(on) => change({ [name]: on })} />
}
