import type { ReactNode } from "react"
import { RemovalSheet } from "../removal-sheet"
import { SlidePicture, type SlideSheetProps } from "./slide-picture"
import { SLIDES_PATH } from "./use-slides"

export function DeleteSheet({ slide, onClose }: SlideSheetProps): ReactNode {
  return (
    <RemovalSheet
      title="Delete this image?"
      onClose={onClose}
      action="Delete Image"
      busyLabel="Deleting..."
      remove={(api) => api(`${SLIDES_PATH}/${slide.id}`, { method: "DELETE" })}
      failure="Delete failed"
      done={{
        title: "Image deleted successfully!",
        description: "Carousel image has been removed",
      }}
    >
      <SlidePicture slide={slide} />
      <p className="text-muted">This can't be undone. To keep it for later, hide it instead.</p>
    </RemovalSheet>
  )
}
