import { PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import { Trash2, X } from "lucide-react"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { IconButton } from "~/ui/icon-button"
import { Picture } from "~/ui/picture"
import { TextField } from "~/ui/text-field"
import { usePictureUploads } from "../../pictures/use-picture-uploads"
import { UploadButton } from "../../upload-button"
import { removeColor } from "../draft/colors"
import { changeKeyed, type DraftColor } from "../draft/draft"
import { nameMistake } from "../draft/mistakes"
import type { DraftProps } from "./draft-props"

export function ColorRow(props: DraftProps & { color: DraftColor }): ReactNode {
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
        error={checked ? nameMistake(draft.colors, color) : undefined}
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
