import { Trash2, X } from "lucide-react"
import type { KeyboardEvent, ReactNode } from "react"
import { PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import { folded } from "#contract/product-rules"
import { UploadButton } from "~/staff/upload-button"
import { usePictureUploads } from "~/staff/uploads"
import { Button, IconButton } from "~/ui/button"
import { chipClass } from "~/ui/chip"
import { Picture } from "~/ui/picture"
import { TextField } from "~/ui/text-field"
import { addColor, hasColor, KNOWN_COLORS, removeColor } from "../draft/colors"
import { changeKeyed, type DraftColor } from "../draft/draft"
import { nameError } from "../draft/errors"
import { addPendingColor, setPending } from "../draft/new-draft"
import { Section, type DraftProps } from "./section"

const COMMONEST = Array.from(KNOWN_COLORS).slice(0, 8)

export function Colors(props: DraftProps): ReactNode {
  const { draft, edit } = props

  function addAtEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter") return
    event.preventDefault()
    edit(addPendingColor)
  }

  return (
    <Section title="Colors">
      {draft.colors.map((color) => (
        <ColorRow key={color.key} {...props} color={color} />
      ))}
      <div className="-mx-5 -my-1 scrollbar-hidden flex gap-2 overflow-x-auto px-5 py-1 md:flex-wrap">
        {COMMONEST.filter(([name]) => !hasColor(draft, name)).map(([name, hex]) => (
          <button
            key={name}
            type="button"
            aria-label={`Add ${name}`}
            onClick={() => edit((old) => addColor(old, name))}
            className={`${chipClass(false)} shrink-0`}
          >
            <span
              style={{ backgroundColor: hex }}
              className="size-4 rounded-full border border-line-strong"
            />
            {name}
          </button>
        ))}
      </div>
      <div className="flex gap-2">
        <TextField
          label="New Color"
          labelHidden
          placeholder="Another color"
          value={draft.pending.color}
          maxLength={PRODUCT_FIELD_LENGTHS.option}
          autoCapitalize="words"
          autoComplete="off"
          enterKeyHint="done"
          onText={(color) => edit((old) => setPending(old, { color }))}
          onKeyDown={addAtEnter}
          className="min-w-0 grow"
        />
        <Button
          variant="soft"
          disabled={!folded(draft.pending.color)}
          onClick={() => edit(addPendingColor)}
          className="shrink-0"
        >
          Add Color
        </Button>
      </div>
    </Section>
  )
}

function ColorRow(props: DraftProps & { color: DraftColor }): ReactNode {
  const { draft, edit, checked, color } = props
  const { key, name, hex, image } = color
  const change = (part: Partial<DraftColor>): void =>
    edit((old) => ({ ...old, colors: changeKeyed(old.colors, key, part) }))
  const upload = usePictureUploads("color", ([stored]) => change({ image: stored }))

  return (
    <div className="flex items-start gap-2">
      <span
        style={{ backgroundColor: hex }}
        className="mt-0.5 size-11 shrink-0 rounded-full border border-line-strong outline-offset-2 outline-accent focus-within:outline-2"
      >
        <input
          type="color"
          aria-label={`Shade of ${name}`}
          value={hex}
          onChange={(event) => change({ hex: event.currentTarget.value })}
          className="size-full cursor-pointer opacity-0"
        />
      </span>
      <TextField
        label={`Name of color ${draft.colors.indexOf(color) + 1}`}
        labelHidden
        value={name}
        maxLength={PRODUCT_FIELD_LENGTHS.option}
        error={checked ? nameError(draft.colors, color) : undefined}
        onText={(text) => change({ name: text })}
        className="min-w-0 grow"
      />
      {image ? (
        <Button
          variant="outline"
          size="compact"
          aria-label={`Remove the photo of ${name}`}
          onClick={() => change({ image: null })}
          className="mt-0.5 min-w-22 shrink-0"
        >
          <Picture src={image} alt="" sizes="36px" className="size-9 rounded-sm" />
          <X className="size-4 text-muted" />
        </Button>
      ) : (
        <UploadButton {...upload} size="compact" className="mt-0.5 min-w-22 shrink-0">
          Photo<span className="sr-only"> of {name}</span>
        </UploadButton>
      )}
      <IconButton
        icon={Trash2}
        label={`Remove ${name}`}
        onClick={() => edit((old) => removeColor(old, key))}
        className="-ms-2 -me-3 mt-0.5 text-muted"
      />
    </div>
  )
}
