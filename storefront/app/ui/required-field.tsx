import { useState, type ReactNode } from "react"
import { TextField, type TextFieldProps } from "./text-field"

export interface RequiredFieldProps extends Omit<TextFieldProps, "error"> {
  /** Shown when its `Form` is submitted with this field empty or against its rules. */
  mistake: string
}

export function RequiredField({ mistake, onText, ...field }: RequiredFieldProps): ReactNode {
  const [refused, setRefused] = useState(false)
  return (
    <TextField
      required
      {...field}
      error={refused ? mistake : undefined}
      onInvalid={() => setRefused(true)}
      onText={(text) => {
        setRefused(false)
        onText?.(text)
      }}
    />
  )
}
