import type { SlideEdit, StaffSlide } from "#contract/carousel"
import { clsx } from "clsx"
import { ArrowDown, ArrowUp, Trash2 } from "lucide-react"
import type { ComponentProps, ReactNode } from "react"
import { Button } from "~/ui/button"
import { IconButton } from "~/ui/icon-button"
import { Tags } from "~/ui/tags"
import { SlidePicture } from "./slide-picture"

export type SlideTask = "words" | "delete"

interface SlideRowProps {
  slide: StaffSlide
  last: boolean
  onEdit: (edit: SlideEdit) => void
  onChoose: (task: SlideTask) => void
}

export function SlideRow({ slide, last, onEdit, onChoose }: SlideRowProps): ReactNode {
  const { display_order: place, is_active } = slide
  const name = slide.title ?? slide.alt ?? `Image ${place + 1}`

  const move = (step: number, atEnd: boolean): ComponentProps<"button"> => ({
    // A disabled button would drop the focus as its slide reaches the end.
    "aria-disabled": atEnd,
    className: "aria-disabled:opacity-40",
    onClick: () => atEnd || onEdit({ display_order: place + step }),
  })

  return (
    <li aria-label={name} className="pt-3 pb-1">
      <div className="flex items-center gap-3">
        <div className={clsx("w-32 shrink-0", !is_active && "opacity-40")}>
          <SlidePicture slide={slide} />
        </div>
        <div className="min-w-0 space-y-0.5 text-sm">
          <p dir="auto" className="truncate font-medium">
            {name}
          </p>
          {is_active ? (
            <p className="truncate text-muted">{slide.link ?? "No link"}</p>
          ) : (
            <Tags tags={[{ tone: "warning", text: "Hidden" }]} />
          )}
        </div>
      </div>
      <div className="-mx-2 mt-1 flex">
        <Button variant="ghost" size="compact" onClick={() => onChoose("words")}>
          Link and Words
        </Button>
        <Button
          variant="ghost"
          size="compact"
          className="me-auto"
          onClick={() => onEdit({ is_active: !is_active })}
        >
          {is_active ? "Hide" : "Show"}
        </Button>
        <IconButton icon={ArrowUp} label="Move up" {...move(-1, place === 0)} />
        <IconButton icon={ArrowDown} label="Move down" {...move(1, last)} />
        <IconButton
          icon={Trash2}
          label="Delete"
          className="text-danger"
          onClick={() => onChoose("delete")}
        />
      </div>
    </li>
  )
}
