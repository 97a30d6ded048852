import { createContext, use, useId, type ReactNode } from "react"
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
  hint?: string
}

export function TextSetting({ name, hint, ...field }: TextSettingProps): ReactNode {
  const { values, mistakes, change } = useSettingsForm()
  const hintId = useId()
  const hinted = hint && !mistakes[name]
  return (
    <div>
      <TextField
        autoComplete="off"
        value={values[name]}
        error={mistakes[name]}
        onText={(text) => change({ [name]: text })}
        {...(hinted && { "aria-describedby": hintId })}
        {...field}
      />
      {hinted && (
        <p id={hintId} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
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
