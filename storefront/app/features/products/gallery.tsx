import { clsx } from "clsx"
import type { ReactNode } from "react"
import { Picture } from "~/ui/picture"
import { PictureStepper, useSlider } from "~/ui/slider"

interface GalleryProps {
  title: string
  pictures: string[]
  withThumbnails: boolean
}

const SIZES = "(min-width: 768px) 520px, 270px"
const BOX = "aspect-[5/4] w-full shrink-0 md:aspect-square"

export function Gallery({ title, pictures, withThumbnails }: GalleryProps): ReactNode {
  const { attach, index, goTo, ready } = useSlider(pictures.length)
  return (
    <div>
      <div className="relative rounded-lg bg-surface">
        <div ref={attach} className="overflow-hidden rounded-lg">
          <div className="flex touch-pan-y touch-pinch-zoom">
            <Picture src={pictures[0]} alt={title} sizes={SIZES} priority="first" className={BOX} />
            {pictures.slice(1).map((src, position) => (
              <div key={position} className={BOX}>
                {ready && (
                  <Picture src={src} alt="" sizes={SIZES} priority="eager" className={BOX} />
                )}
              </div>
            ))}
          </div>
        </div>
        <PictureStepper subject={title} index={index} count={pictures.length} onChange={goTo} />
      </div>
      {withThumbnails && pictures.length > 1 && (
        <div className="mt-3 flex flex-wrap gap-2">
          {pictures.map((src, position) => (
            <button
              key={position}
              type="button"
              aria-label={`Show picture ${position + 1}`}
              aria-current={position === index}
              onClick={() => goTo(position)}
              className={clsx(
                "overflow-hidden rounded-md border-2 bg-surface",
                position === index ? "border-accent" : "border-surface",
              )}
            >
              <Picture src={src} alt="" sizes="56px" className="size-14" />
            </button>
          ))}
        </div>
      )}
    </div>
  )
}
