import { SLIDE_FIELD_LENGTHS, type SlideEdit, type StaffSlide } from "#contract/carousel"
import { Input } from "@medusajs/ui"
import { useState, type ReactNode } from "react"
import { Field } from "../parts/field"
import { FormDrawer } from "../parts/form-drawer"
import { useSlideWrite } from "./use-slides"

const FIELDS = [
  ["alt", "Alt text", "What the picture shows, for those who can't see it"],
  ["link", "Link", "/covers"],
  ["title", "Title", "Laid over the picture"],
  ["subtitle", "Subtitle", ""],
] as const

export function SlideDrawer({
  slide,
  onClose,
}: {
  slide: StaffSlide
  onClose: () => void
}): ReactNode {
  const [edit, setEdit] = useState<SlideEdit>({})
  const save = useSlideWrite({ id: slide.id })
  return (
    <FormDrawer
      title="Edit slide"
      busy={save.isPending}
      refusal={save.error?.message}
      onSave={() => save.mutate({ body: edit }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <img src={slide.image_url} alt="" className="aspect-5/2 w-full rounded-lg object-cover" />
      {FIELDS.map(([name, label, placeholder]) => (
        <Field key={name} label={label}>
          {(id) => (
            <Input
              id={id}
              dir="auto"
              placeholder={placeholder}
              maxLength={SLIDE_FIELD_LENGTHS[name]}
              value={edit[name] ?? slide[name] ?? ""}
              onChange={({ target }) => setEdit({ ...edit, [name]: target.value })}
            />
          )}
        </Field>
      ))}
    </FormDrawer>
  )
}
