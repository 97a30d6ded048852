import { MAX_REPLY_LENGTH } from "#contract/limits"
import {
  REPLY_KINDS,
  REPLY_PLACEHOLDERS,
  STANDARD_REPLIES,
  type ReplyKind,
} from "#contract/order-replies"
import { Plus } from "lucide-react"
import { useRef, useState, type ReactNode } from "react"
import { Button } from "~/ui/button"
import { SelectField } from "~/ui/select-field"
import { TextSetting, useSettingsForm } from "../form/settings-form"
import { ReplyPreview } from "./reply-preview"

export function ReplyFields(): ReactNode {
  const { values, mistakes, change } = useSettingsForm()
  const [chosen, choose] = useState<ReplyKind>("new")
  const refused = REPLY_KINDS.find((each) => mistakes[`desk.replies.${each}`])
  if (refused && refused !== chosen) choose(refused)
  const name = `desk.replies.${chosen}` as const
  const editor = useRef<HTMLDivElement>(null)

  const isStandard = (kind: ReplyKind): boolean =>
    values[`desk.replies.${kind}`] === STANDARD_REPLIES[kind]
  const labelOf = (kind: ReplyKind): string =>
    (kind === "ready" ? "ready for pickup" : kind) + (isStandard(kind) ? "" : " (your wording)")

  function insert(text: string): void {
    const area = editor.current?.querySelector("textarea")
    if (!area) return
    area.setRangeText(text, area.selectionStart, area.selectionEnd, "end")
    area.focus()
    change({ [name]: area.value })
  }

  return (
    <div ref={editor} className="space-y-3">
      <SelectField
        label="When an order is"
        value={chosen}
        choices={REPLY_KINDS.map((kind) => [kind, labelOf(kind)])}
        onChoose={choose}
      />
      <TextSetting name={name} label="Your reply" rows={4} maxLength={MAX_REPLY_LENGTH} />
      <div role="group" aria-label="Insert" className="flex flex-wrap gap-1.5">
        {Object.entries(REPLY_PLACEHOLDERS).map(([placeholder, meaning]) => (
          <Button
            key={placeholder}
            variant="secondary"
            size="compact"
            title={meaning}
            className="gap-0.5! pe-3"
            onClick={() => insert(`{${placeholder}}`)}
          >
            <Plus className="size-3.5" />
            {placeholder}
          </Button>
        ))}
      </div>
      <ReplyPreview wording={values[name].trim() || STANDARD_REPLIES[chosen]} />
      {!isStandard(chosen) && (
        <Button
          variant="outline"
          className="w-full"
          onClick={() => change({ [name]: STANDARD_REPLIES[chosen] })}
        >
          Use the Standard Wording
        </Button>
      )}
    </div>
  )
}
