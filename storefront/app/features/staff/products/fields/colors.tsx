import { PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import type { KeyboardEvent, ReactNode } from "react"
import { Button } from "~/ui/button"
import { chipClass } from "~/ui/chip"
import { TextField } from "~/ui/text-field"
import { addColor, hasColor, KNOWN_COLORS } from "../draft/colors"
import { folded } from "../draft/draft"
import { addPendingColor, setPending } from "../draft/pending"
import { ColorRow } from "./color-row"
import type { DraftProps } from "./draft-props"
import { Section } from "./section"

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
