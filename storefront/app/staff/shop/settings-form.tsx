import { useQueryClient } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { get, type FieldPathByValue, type FieldValues } from "react-hook-form"
import { settingsSchema } from "#contract/schemas/shop"
import { useSessionMutation } from "~/entities/session/api"
import { useField, useSchemaForm, type SchemaForm } from "~/lib/form"
import { useDraft, type Draft, type Typed } from "~/staff/drafts"
import { refreshShop, SETTINGS_KEY } from "~/staff/queries"
import { UploadButton } from "~/staff/upload-button"
import { usePictureUploads } from "~/staff/uploads"
import { Button } from "~/ui/button"
import { CheckField } from "~/ui/choices"
import { Dialog } from "~/ui/dialog"
import { Field, Form } from "~/ui/form"
import type { TextFieldProps } from "~/ui/text-field"
import { showToast } from "~/ui/toast"
import { updateOf, type Values } from "./settings-values"

type TextSettingProps = TextFieldProps & { name: FieldPathByValue<Values, string> }

export function TextSetting({ name, ...field }: TextSettingProps): ReactNode {
  return <Field field={name} autoComplete="off" {...field} />
}

interface CheckSettingProps {
  name: FieldPathByValue<Values, boolean>
  label: string
  hint: string
}

export function CheckSetting({ name, ...words }: CheckSettingProps): ReactNode {
  const { value, onChange } = useField<boolean>(name)
  return <CheckField {...words} checked={value} onCheck={onChange} />
}

interface SectionDialogProps {
  title: string
  draft: SettingsDraft<Values>
  onClose: () => void
  children: ReactNode
}

export function SectionDialog({ title, draft, onClose, children }: SectionDialogProps): ReactNode {
  const { values, changes, changed, discard } = draft
  const client = useQueryClient()
  const body = updateOf(changes, values)
  const form = useSchemaForm({ schema: settingsSchema, draft, body })
  const save = useSessionMutation({
    send: (api) => api("POST /admin/shop", { body }),
    form,
    failure: "Not saved",
    async onSuccess(answer) {
      client.setQueryData(SETTINGS_KEY, answer)
      await refreshShop(client)
      discard()
      onClose()
      showToast({ title: "Saved", description: title })
    },
  })

  return (
    <DraftDialog
      title={title}
      changed={changed}
      form={form}
      busy={save.isPending}
      onSave={() => (changed ? save.mutate() : onClose())}
      onDiscard={discard}
      onClose={onClose}
    >
      {children}
    </DraftDialog>
  )
}

interface DraftDialogProps<Fields extends FieldValues> {
  title: string
  form: SchemaForm<Fields>
  changed: boolean
  busy: boolean
  onSave: () => void
  onDiscard: () => void
  onClose: () => void
  /** Goes under the buttons. */
  after?: ReactNode
  children: ReactNode
}

export function DraftDialog<Fields extends FieldValues>(
  props: DraftDialogProps<Fields>,
): ReactNode {
  const { title, form, changed, busy, onSave, onDiscard, onClose, after, children } = props
  function cancel(): void {
    onDiscard()
    onClose()
  }
  return (
    <Dialog title={title} guarded={changed} onClose={onClose}>
      <Form action="Save" busyLabel="Saving..." form={form} busy={busy} onSubmit={onSave}>
        {children}
      </Form>
      {/* Always there, so that the fields don't move under the thumb at the first letter. */}
      <div className="mt-2 -mb-2 flex justify-evenly">
        <Button variant="ghost" disabled={busy} onClick={cancel}>
          {changed ? "Discard Changes" : "Cancel"}
        </Button>
        {after}
      </div>
    </Dialog>
  )
}

interface PictureFieldProps {
  name: "Logo" | "Photo"
  address: string
  /** An empty address removes the picture. */
  onChange: (address: string) => unknown
  /** The picture as shoppers will see it. */
  children: ReactNode
}

export function PictureField({ name, address, onChange, children }: PictureFieldProps): ReactNode {
  const upload = usePictureUploads("pictures", ([uploaded = ""]) => onChange(uploaded))

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">{name}</legend>
      {children}
      <div className="mt-3 flex flex-wrap gap-2">
        <UploadButton {...upload}>{`${address ? "Change" : "Add a"} ${name}`}</UploadButton>
        {address && (
          <Button variant="ghost" size="compact" onClick={() => onChange("")}>
            {`Remove ${name}`}
          </Button>
        )}
      </div>
    </fieldset>
  )
}

interface SettingsDraft<Fields> extends Draft<Fields> {
  /** What was typed and differs from what is saved. */
  changes: Typed
  changed: boolean
}

export function useSettingsDraft<Fields extends object>(
  name: string,
  saved: Fields,
): SettingsDraft<Fields> {
  const draft = useDraft(`settings.${name}`, saved, "browser")
  const differing = Object.entries(draft.typed).filter(
    ([path, value]) => value !== get(saved, path),
  )
  return { ...draft, changes: Object.fromEntries(differing), changed: differing.length > 0 }
}
