import { useQueryClient } from "@tanstack/react-query"
import { Pencil, Trash2 } from "lucide-react"
import { useState, type ReactNode } from "react"
import { CAROUSEL_MESSAGES, SLIDE_PICTURE } from "#contract/carousel"
import type { Slide } from "#contract/shop"
import { useLazyModule } from "~/lib/use-lazy-module"
import { refreshShop } from "~/staff/queries"
import { UploadButton, type UploadProps } from "~/staff/upload-button"
import { useUploads } from "~/staff/uploads"
import { Button, IconButton } from "~/ui/button"
import { describeFailure, showToast } from "~/ui/toast"

const loadDialogs = (): Promise<typeof import("./slides-dialog")> => import("./slides-dialog")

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
  const [deleting, setDeleting] = useState<Slide>()
  const dialogs = useLazyModule(loadDialogs, editing || deleting !== undefined)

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
              onClick={() => setDeleting(slide)}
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
      {dialogs && editing && (
        <dialogs.SlidesDialog uploads={uploads} onClose={() => setEditing(false)} />
      )}
      {dialogs && deleting && (
        <dialogs.DeleteSlideDialog slide={deleting} onClose={() => setDeleting(undefined)} />
      )}
    </>
  )
}

function useSlideUploads(onAdded: () => void): UploadProps {
  const client = useQueryClient()
  const { send, progress } = useUploads({
    route: "POST /admin/carousel",
    field: "file",
    rules: SLIDE_PICTURE,
    explain: describeFailure,
  })

  async function onFiles(files: File[]): Promise<void> {
    const { answers, failure } = await send(files)
    if (failure) showToast({ tone: "error", title: "Upload failed", description: failure })
    else if (answers.length > 0) {
      showToast({
        title: "Image uploaded successfully!",
        description: "New carousel image has been added",
      })
    }
    await refreshShop(client)
    if (answers.length > 0) onAdded()
  }

  return { onFiles, progress }
}
