import { CAROUSEL_MESSAGES } from "#contract/carousel"
import type { Slide } from "#contract/shop"
import { Pencil, Trash2 } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useLazyModule } from "~/lib/use-lazy-module"
import { Button } from "~/ui/button"
import { IconButton } from "~/ui/icon-button"
import { UploadButton } from "../upload-button"
import { useSlideUploads } from "./use-slide-uploads"

const loadSheets = (): Promise<typeof import("./sheets")> => import("./sheets")

/** Smaller than its target, to cover less of the banner. */
const DISC = "bg-white bg-clip-content p-1 drop-shadow-sm *:size-4"

interface CarouselToolsProps {
  /** The one on show. Without it, they take the place of the carousel. */
  slide: Slide | undefined
  onAdded: () => void
}

/** Lies over the carousel's picture. */
export function CarouselTools({ slide, onAdded }: CarouselToolsProps): ReactNode {
  const uploads = useSlideUploads(onAdded)
  const [editing, setEditing] = useState(false)
  const [doomed, setDoomed] = useState<Slide>()
  const sheets = useLazyModule(loadSheets, editing || doomed !== undefined)

  return (
    <>
      {slide ? (
        <div className="pointer-events-none absolute end-0 top-0 flex flex-col items-end gap-1 p-1 *:pointer-events-auto sm:flex-row-reverse sm:items-center sm:p-3">
          <div className="flex">
            <IconButton
              icon={Pencil}
              label="Edit Carousel"
              className={DISC}
              onClick={() => setEditing(true)}
            />
            <IconButton
              icon={Trash2}
              label="Delete this image"
              className={`${DISC} text-danger`}
              onClick={() => setDoomed(slide)}
            />
          </div>
          <UploadButton
            multiple
            size="compact"
            className="px-3 max-sm:me-1 max-sm:mt-6"
            {...uploads}
          >
            Add Image
          </UploadButton>
        </div>
      ) : (
        <div className="rounded-lg border border-dashed border-line-strong p-5 text-center md:rounded-xl md:p-10">
          <p className="font-semibold">Shoppers see no carousel yet</p>
          <p className="mt-1 text-sm text-muted">{CAROUSEL_MESSAGES.bestSize}</p>
          <div className="mt-4 flex flex-wrap justify-center gap-2">
            <UploadButton multiple variant="primary" {...uploads}>
              Add Image
            </UploadButton>
            <Button variant="ghost" size="compact" onClick={() => setEditing(true)}>
              Edit Carousel
            </Button>
          </div>
        </div>
      )}
      {sheets && editing && (
        <sheets.SlidesSheet uploads={uploads} onClose={() => setEditing(false)} />
      )}
      {sheets && doomed && (
        <sheets.DeleteSheet slide={doomed} onClose={() => setDoomed(undefined)} />
      )}
    </>
  )
}
