import { ChevronLeft, ChevronRight, X } from "lucide-react"
import type { ReactNode } from "react"
import { MAX_PRODUCT_PICTURES, PRODUCT_MESSAGES } from "#contract/product-form"
import { UploadButton } from "~/staff/upload-button"
import { usePictureUploads } from "~/staff/uploads"
import { IconButton } from "~/ui/button"
import { Picture } from "~/ui/picture"
import { showToast } from "~/ui/toast"
import { Section, type DraftProps } from "./section"

export function Photos({ draft: { images }, edit }: DraftProps): ReactNode {
  const { onFiles, progress } = usePictureUploads("pictures", (added) =>
    edit((old) => ({ ...old, images: [...new Set([...old.images, ...added])] })),
  )

  function take(files: File[]): void {
    const room = Math.max(0, MAX_PRODUCT_PICTURES - images.length)
    if (files.length > room) {
      showToast({
        tone: "error",
        title: PRODUCT_MESSAGES.tooMany("pictures", MAX_PRODUCT_PICTURES),
      })
    }
    onFiles(files.slice(0, room))
  }

  /** Without a place, the photo is taken away. */
  function move(image: string, place?: number): void {
    const next = images.filter((each) => each !== image)
    if (place !== undefined) next.splice(place, 0, image)
    edit((old) => ({ ...old, images: next }))
  }

  return (
    <Section title="Photos" summary={images.length > 1 ? "The first is on the card" : undefined}>
      {images.length > 0 && (
        <ul className="grid grid-cols-3 gap-2 md:grid-cols-4">
          {images.map((image, index) => (
            <li key={image} className="relative overflow-hidden rounded-md bg-surface">
              <Picture
                src={image}
                alt={`Photo ${index + 1}`}
                sizes="112px"
                className="aspect-square"
              />
              <button
                type="button"
                aria-label={`Remove photo ${index + 1}`}
                onClick={() => move(image)}
                className="absolute end-0 top-0 flex size-11 justify-end rounded-md p-1 -outline-offset-2"
              >
                <X className="size-6 rounded-full bg-white p-1 shadow-raised" />
              </button>
              {images.length > 1 && (
                <div className="flex justify-between">
                  <IconButton
                    icon={ChevronLeft}
                    label={`Move photo ${index + 1} earlier`}
                    disabled={index === 0}
                    onClick={() => move(image, index - 1)}
                    className="-outline-offset-2 rtl:mirror"
                  />
                  <IconButton
                    icon={ChevronRight}
                    label={`Move photo ${index + 1} later`}
                    disabled={index === images.length - 1}
                    onClick={() => move(image, index + 1)}
                    className="-outline-offset-2 rtl:mirror"
                  />
                </div>
              )}
            </li>
          ))}
        </ul>
      )}
      <UploadButton multiple variant="soft" progress={progress} onFiles={take}>
        Add Photos
      </UploadButton>
    </Section>
  )
}
