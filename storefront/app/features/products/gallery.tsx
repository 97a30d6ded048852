import { clsx } from "clsx"
import { ZoomIn } from "lucide-react"
import { useState, type ReactNode } from "react"
import { t } from "#contract/language"
import { ProductPicture } from "~/entities/product/product-picture"
import { useLazyModule } from "~/lib/use-lazy-module"
import { Picture } from "~/ui/picture"
import { PictureStepper, useSlider } from "~/ui/slider"

interface GalleryProps {
  title: string
  pictures: string[]
  withThumbnails: boolean
}

const SIZES = "(min-width: 768px) 520px, 92vw"

const loadZoom = (): Promise<typeof import("./zoom")> => import("./zoom")

export function Gallery({ title, pictures, withThumbnails }: GalleryProps): ReactNode {
  const { attach, index, goTo, ready } = useSlider(pictures.length)
  const [zoomed, setZoomed] = useState(false)
  const zoom = useLazyModule(loadZoom, zoomed)
  // Most shoppers see only the first picture, so only its two neighbours load before one moves on.
  const [moved, setMoved] = useState(false)
  if (index > 0 && !moved) setMoved(true)
  const isWanted = (place: number): boolean =>
    ready && (moved || place === 1 || place === pictures.length - 1)
  const hasPhoto = pictures.length > 0
  const box = clsx("w-full shrink-0", hasPhoto ? "aspect-square" : "h-28 md:h-80")
  const shared = { title, sizes: SIZES, className: box }
  return (
    <div>
      <div className="relative">
        <div
          ref={attach}
          onClick={() => setZoomed(hasPhoto)}
          className={clsx("overflow-hidden rounded-lg bg-surface", hasPhoto && "cursor-zoom-in")}
        >
          <div className="flex touch-pan-y touch-pinch-zoom">
            <ProductPicture src={pictures[0]} alt={title} priority="first" {...shared} />
            {pictures.slice(1).map((src, position) => (
              <div key={position} className={box}>
                {isWanted(position + 1) && (
                  <ProductPicture src={src} alt="" priority="eager" {...shared} />
                )}
              </div>
            ))}
          </div>
        </div>
        {hasPhoto && (
          <button
            type="button"
            aria-label={t("Zoom")}
            aria-haspopup="dialog"
            onClick={() => setZoomed(true)}
            className="absolute end-0 top-0 grid size-11 place-items-center rounded-lg"
          >
            <ZoomIn className="size-7 rounded-full bg-white p-1.5" />
          </button>
        )}
        <PictureStepper subject={title} index={index} count={pictures.length} onChange={goTo} />
      </div>
      {withThumbnails && pictures.length > 1 && (
        <div className="mt-3 flex flex-wrap gap-2">
          {pictures.map((src, position) => (
            <button
              key={position}
              type="button"
              aria-label={t("Show picture {number}", { number: position + 1 })}
              aria-current={position === index}
              onClick={() => goTo(position)}
              className={clsx(
                "overflow-hidden rounded-md border-2 bg-surface",
                position === index ? "border-accent" : "border-surface",
              )}
            >
              <Picture src={src} alt="" sizes="56px" square className="size-14" />
            </button>
          ))}
        </div>
      )}
      {zoomed && zoom && (
        <zoom.Zoom
          title={title}
          pictures={pictures}
          index={index}
          onMove={goTo}
          onClose={() => setZoomed(false)}
        />
      )}
    </div>
  )
}
