import type { StaffSlide } from "#contract/carousel"
import { ArrowDownMini, ArrowUpMini, PencilSquare, Trash } from "@medusajs/icons"
import { IconButton, Text, usePrompt } from "@medusajs/ui"
import { useState, type ReactNode } from "react"
import { Toggle } from "../parts/toggle"
import { SlideDrawer } from "./slide-drawer"
import { useSlideWrite } from "./use-slides"

interface SlideRowProps {
  slide: StaffSlide
  place: number
  isLast: boolean
}

export function SlideRow({ slide, place, isLast }: SlideRowProps): ReactNode {
  const { id, image_url, title, alt, link, is_active } = slide
  const [editing, setEditing] = useState(false)
  const prompt = usePrompt()
  const edit = useSlideWrite({ id, failure: "Not saved" })
  const deletion = useSlideWrite({ id, success: "Slide deleted", failure: "Delete failed" })
  const move = (by: number): void => edit.mutate({ body: { display_order: place + by } })

  async function remove(): Promise<void> {
    const description = "Its picture goes too. To keep it for later, hide it instead."
    if (!(await prompt({ title: "Delete this slide?", description, confirmText: "Delete" }))) return
    deletion.mutate({ method: "DELETE" })
  }

  const actions = [
    { label: "Move up", Icon: ArrowUpMini, act: () => move(-1), disabled: place === 0 },
    { label: "Move down", Icon: ArrowDownMini, act: () => move(1), disabled: isLast },
    { label: "Edit", Icon: PencilSquare, act: () => setEditing(true) },
    { label: "Delete", Icon: Trash, act: () => void remove(), disabled: deletion.isPending },
  ]

  return (
    <li aria-label={`Slide ${place + 1}`} className="flex flex-wrap items-center gap-4 px-6 py-4">
      <img
        src={image_url}
        alt=""
        className={`aspect-5/2 w-44 rounded-md object-cover ${is_active ? "" : "opacity-40"}`}
      />
      <div className="min-w-32 flex-1">
        <Text dir="auto" size="small" weight="plus">
          {title ?? alt ?? "No alt text"}
        </Text>
        <Text size="small" className="text-ui-fg-subtle break-all">
          {link ?? "No link"}
        </Text>
      </div>
      <Toggle
        label="Shown"
        on={is_active}
        onToggle={(on) => edit.mutate({ body: { is_active: on } })}
      />
      <div className="flex gap-1">
        {actions.map(({ label, Icon, act, disabled }) => (
          <IconButton
            key={label}
            variant="transparent"
            aria-label={label}
            title={label}
            disabled={disabled}
            onClick={act}
          >
            <Icon />
          </IconButton>
        ))}
      </div>
      {editing && <SlideDrawer slide={slide} onClose={() => setEditing(false)} />}
    </li>
  )
}
