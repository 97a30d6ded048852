import type { Slide } from "#contract/shop"
import type { ReactNode } from "react"
import { Picture } from "~/ui/picture"

export interface SlideSheetProps {
  slide: Slide
  onClose: () => void
}

export function SlidePicture({ slide }: { slide: Slide }): ReactNode {
  return (
    <Picture
      src={slide.image_url}
      alt={slide.alt ?? ""}
      sizes="(min-width: 768px) 472px, 92vw"
      className="aspect-[5/2] w-full rounded-md bg-surface"
    />
  )
}
