import { CAROUSEL_MESSAGES, MAX_SLIDES } from "#contract/carousel"
import type { Slide } from "#contract/shop"
import { useState, type ReactNode } from "react"
import { Sheet } from "~/ui/sheet"
import { LoadStatus } from "../load-status"
import { UploadButton, type UploadProps } from "../upload-button"
import { DeleteSheet } from "./delete-sheet"
import { SlideRow, type SlideTask } from "./slide-row"
import { useAllSlides, useSlideEdit } from "./use-slides"
import { WordsSheet } from "./words-sheet"

const SHEETS = { words: WordsSheet, delete: DeleteSheet }

interface SlidesSheetProps {
  uploads: UploadProps
  onClose: () => void
}

export function SlidesSheet({ uploads, onClose }: SlidesSheetProps): ReactNode {
  const query = useAllSlides()
  const slides = query.data?.images
  const save = useSlideEdit()
  const [chosen, setChosen] = useState<{ task: SlideTask; slide: Slide }>()
  const TaskSheet = chosen && SHEETS[chosen.task]

  const footer = (
    <UploadButton multiple variant="primary" size="large" className="w-full" {...uploads}>
      Add Image
    </UploadButton>
  )
  return (
    <Sheet title="Carousel" footer={footer} onClose={onClose}>
      <LoadStatus of="the carousel" query={query} />
      {slides && (
        <>
          <p role="status" className="text-sm text-muted">
            {save.isPending
              ? "Saving..."
              : `${slides.length} of ${MAX_SLIDES}. ${CAROUSEL_MESSAGES.bestSize}`}
          </p>
          <ol className="divide-y divide-line">
            {slides.map((slide) => (
              <SlideRow
                key={slide.id}
                slide={slide}
                last={slide.display_order === slides.length - 1}
                onEdit={(edit) => save.mutate({ id: slide.id, ...edit })}
                onChoose={(task) => setChosen({ task, slide })}
              />
            ))}
          </ol>
        </>
      )}
      {TaskSheet && <TaskSheet slide={chosen.slide} onClose={() => setChosen(undefined)} />}
    </Sheet>
  )
}
