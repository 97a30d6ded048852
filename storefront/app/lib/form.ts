import { useEffect, useEffectEvent, useState } from "react"
import {
  get,
  set,
  useController,
  useForm,
  useFormContext,
  type DefaultValues,
  type FieldErrors,
  type FieldValues,
  type Path,
  type UseFormReturn,
} from "react-hook-form"
import type { ZodType } from "zod"
import type { FieldIssue } from "#contract/errors"
import { errorBodyOf } from "./api"

export interface IssueDisplay {
  /** Puts a refusal's issues beside their fields. False unless every one has found its place. */
  showIssues: (error: unknown) => boolean
}

export type SchemaForm<Values extends FieldValues> = UseFormReturn<Values> & IssueDisplay

export interface SchemaFormOptions<Values extends FieldValues> {
  /** The schema that the server checks the body with. */
  schema?: ZodType
  /** What is sent, if not the values as they are typed. A field has the same path in both. */
  body?: object
  defaultValues?: DefaultValues<Values>
  /** In place of `defaultValues`: fields follow these until something is typed in them. */
  values?: Values
  /** Holds the values in the form's place, so that they outlive it. */
  draft?: { values: Values; change: (byPath: Record<string, unknown>) => void }
}

/** For each form, the fields that are on screen, and what each one's own rule has against it. */
const shownFields = new WeakMap<object, Map<string, string | undefined>>()

function fieldsOf(control: object): Map<string, string | undefined> {
  if (!shownFields.has(control)) shownFields.set(control, new Map())
  return shownFields.get(control)!
}

/** An issue goes to its own field, or else to the nearest one that holds it. The rest have no place. */
function messagesOf(issues: FieldIssue[], control: object): [string, string][] {
  return issues.flatMap(({ path, message }) => {
    const names = path.map((_, depth) => path.slice(0, path.length - depth).join("."))
    const name = names.find((each) => fieldsOf(control).has(each))
    return name ? [[name, message]] : []
  })
}

/** An issue that has no field on screen doesn't stop the form: the server refuses it, and says why. */
export function useSchemaForm<Values extends FieldValues>(
  options: SchemaFormOptions<Values>,
): SchemaForm<Values> {
  const { schema, body, defaultValues, values, draft } = options
  const form: UseFormReturn<Values> = useForm<Values>({
    defaultValues,
    values: draft?.values ?? values,
    resetOptions: { keepDirtyValues: !draft, keepErrors: true, keepSubmitCount: true },
    reValidateMode: "onSubmit",
    shouldFocusError: false,
    resolver(typed) {
      const errors: FieldErrors<Values> = {}
      for (const [name, message] of fieldsOf(form.control)) {
        if (message) set(errors, name, { type: "rule", message })
      }
      const issues = (schema?.safeParse(body ?? typed).error?.issues ?? []) as FieldIssue[]
      for (const [name, message] of messagesOf(issues, form.control)) {
        if (!get(errors, name)) set(errors, name, { type: "schema", message })
      }
      return Object.keys(errors).length > 0 ? { values: {}, errors } : { values: typed, errors: {} }
    },
  })

  const keep = useEffectEvent((name: string, value: unknown) => draft?.change({ [name]: value }))
  const { subscribe } = form
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback({ name, type, values: typed }) {
          if (name && type === "change") keep(name, get(typed, name))
        },
      }),
    [subscribe],
  )

  function showIssues(error: unknown): boolean {
    const { issues = [] } = errorBodyOf(error)
    const messages = messagesOf(issues, form.control)
    for (const [name, message] of messages) form.setError(name as Path<Values>, { message })
    return messages.length > 0 && messages.length === issues.length
  }

  return { ...form, showIssues }
}

/** Words what is wrong with a value. It wins over the schema, and may depend on what is on screen. */
export type Rule<Value = string> = (value: Value) => string | false | undefined

export interface BoundField<Value> {
  value: Value
  error: string | undefined
  onChange: (value: Value) => void
}

/** One field of the form around it. Its error goes when it is changed. */
export function useField<Value = string>(name: string, rule?: Rule<Value>): BoundField<Value> {
  const { control, clearErrors } = useFormContext()
  const {
    field,
    fieldState: { error },
  } = useController({ name })
  const value = field.value as Value
  const problem = rule?.(value) || undefined
  useEffect(() => {
    fieldsOf(control).set(name, problem)
    return () => void fieldsOf(control).delete(name)
  }, [control, name, problem])
  return {
    value,
    error: error?.type === "rule" ? problem : error?.message,
    onChange(next) {
      field.onChange(next)
      clearErrors(name)
    },
  }
}

export interface TextRules {
  rule?: Rule
  /** Shows the rule's words as soon as the field is left, and not only on sending. */
  checkOnBlur?: boolean
  /** Shows them even while typing, where no more typing could put it right. */
  isFinal?: (text: string) => boolean
}

export interface BoundText {
  name: string
  value: string
  error: string | undefined
  onText: (text: string) => void
  onBlur: () => void
}

/** The props of a `TextField` for one field of the form around it. */
export function useTextField(
  name: string,
  { rule, checkOnBlur, isFinal }: TextRules = {},
): BoundText {
  const field = useField<string | null | undefined>(name, (text) => rule?.(text ?? ""))
  const [left, setLeft] = useState(false)
  const value = field.value ?? ""
  const early = (left || isFinal?.(value)) && rule?.(value)
  return {
    name,
    value,
    error: early || field.error,
    onText(text) {
      setLeft(false)
      field.onChange(text)
    },
    onBlur: () => setLeft(Boolean(checkOnBlur)),
  }
}
