import { CAROUSEL_MESSAGES, SLIDE_FIELD_LENGTHS, type SlideEdit } from "#contract/carousel"
import { readSlideLink } from "#contract/slide-link"
import { useRef, useState, type ReactNode } from "react"
import { FormSheet } from "~/ui/form-sheet"
import { TextField, type TextFieldProps } from "~/ui/text-field"
import { SlidePicture, type SlideSheetProps } from "./slide-picture"
import { useSlideEdit } from "./use-slides"

type Field = keyof typeof SLIDE_FIELD_LENGTHS

export function WordsSheet({ slide, onClose }: SlideSheetProps): ReactNode {
  const save = useSlideEdit()
  // Only what was typed is sent, so that another's change to the rest stays.
  const [typed, setTyped] = useState<Pick<SlideEdit, Field>>({})
  const [badLink, setBadLink] = useState<string>()
  const linkInput = useRef<HTMLInputElement>(null)

  const field = (name: Field): Partial<TextFieldProps> => ({
    value: typed[name] ?? slide[name] ?? "",
    maxLength: SLIDE_FIELD_LENGTHS[name],
    onText: (text) => setTyped({ ...typed, [name]: text }),
  })

  function submit(): void {
    // The address that staff see the shop at need not be its public one.
    const link = typed.link?.trim() && readSlideLink(typed.link, location.origin)
    if (link === null) {
      setBadLink(typed.link ?? undefined)
      linkInput.current?.focus()
    } else save.mutate({ id: slide.id, ...typed, link }, { onSuccess: onClose })
  }

  return (
    <FormSheet
      title="Link and Words"
      guarded={Object.keys(typed).length > 0}
      onClose={onClose}
      action="Save"
      busyLabel="Saving..."
      busy={save.isPending}
      onSubmit={submit}
    >
      <SlidePicture slide={slide} />
      <TextField
        label="Link"
        dir="ltr"
        inputMode="url"
        autoCapitalize="none"
        placeholder="Paste a page's address"
        inputRef={linkInput}
        error={badLink && badLink === typed.link ? CAROUSEL_MESSAGES.badLink : undefined}
        {...field("link")}
      />
      <TextField
        label="Alt text"
        placeholder="What it shows, for screen readers"
        {...field("alt")}
      />
      <TextField label="Title" placeholder="Optional, written over the image" {...field("title")} />
      <TextField label="Subtitle" placeholder="Optional" {...field("subtitle")} />
    </FormSheet>
  )
}
