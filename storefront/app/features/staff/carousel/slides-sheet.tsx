import { CAROUSEL_MESSAGES, MAX_SLIDES } from "#contract/carousel"
import type { Slide } from "#contract/shop"
import { useState, type ReactNode } from "react"
import { LoadingRows } from "~/ui/loading-rows"
import { RetryNotice } from "~/ui/retry-notice"
import { Sheet } from "~/ui/sheet"
import { UploadButton } from "../upload-button"
import { DeleteSheet } from "./delete-sheet"
import { SlideRow, type SlideTask } from "./slide-row"
import type { SlideUploads } from "./use-slide-uploads"
import { useAllSlides, useSlideEdit } from "./use-slides"
import { WordsSheet } from "./words-sheet"

const SHEETS = { words: WordsSheet, delete: DeleteSheet }

interface SlidesSheetProps {
  uploads: SlideUploads
  onClose: () => void
}

export function SlidesSheet({ uploads, onClose }: SlidesSheetProps): ReactNode {
  const { data: slides, isError, refetch } = useAllSlides()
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
      {isError && <RetryNotice title="Could not load the carousel" onRetry={refetch} />}
      {!slides && !isError && <LoadingRows label="Loading the carousel..." />}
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
