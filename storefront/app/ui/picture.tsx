import { clsx } from "clsx"
import { Image as Placeholder } from "lucide-react"
import { useState, type ReactNode } from "react"
import { t } from "#contract/language"
import { isOwnFile, PICTURE_WIDTHS, resizedAddress, type PictureWidth } from "~/lib/picture-address"
import { useSite } from "~/lib/site"

/** `eager` on the first screen, and `first` for the picture that leads it. */
export type PicturePriority = "lazy" | "eager" | "first"

interface PictureProps {
  src: string | null | undefined
  /** Empty for a picture that only repeats the text beside it. */
  alt: string
  /** How wide it is shown, as in `<img sizes>`. */
  sizes: string
  /** Where a page has many, so that it doesn't name widths that no screen would choose. */
  widths?: readonly PictureWidth[]
  priority?: PicturePriority
  /** For a square box, which a photo of any shape then fills. */
  square?: boolean
  /** Stands in for a missing picture, instead of the plain icon. */
  children?: ReactNode
  /** Must fix the box's size or ratio, so that nothing moves when the picture arrives. */
  className: string
}

/** A picture, uncropped in its box, or a placeholder when it is missing or fails to load. */
export function Picture({
  src,
  alt,
  sizes,
  widths = PICTURE_WIDTHS,
  priority = "lazy",
  square,
  className,
  children,
}: PictureProps): ReactNode {
  const { fileUrl } = useSite()
  const [broken, setBroken] = useState<string>()

  if (!src || src === broken) {
    return (
      <span
        role="img"
        aria-label={t("No picture of {alt}", { alt })}
        aria-hidden={!alt || undefined}
        className={clsx("flex items-center justify-center text-line-strong", className)}
      >
        {children ?? <Placeholder strokeWidth={1} className="size-1/3 max-h-12 opacity-60" />}
      </span>
    )
  }

  const resized = isOwnFile(src, fileUrl)
  const candidates = widths.map((width) => `${resizedAddress(src, width, square)} ${width}w`)
  return (
    // In a <picture>, React adds no preload to the head, where it would bury the link preview.
    <picture className={clsx("relative block overflow-hidden", className)}>
      <img
        alt={alt}
        loading={priority === "lazy" ? "lazy" : "eager"}
        fetchPriority={priority === "first" ? "high" : undefined}
        // Decoded aside, the leading picture would miss the first frame and wait for the script.
        decoding={priority === "first" ? "sync" : "async"}
        sizes={resized ? sizes : undefined}
        srcSet={resized ? candidates.join(", ") : undefined}
        src={resized ? resizedAddress(src, 640, square) : src}
        className="absolute inset-0 size-full object-contain"
        onError={() => setBroken(src)}
        ref={(image) => {
          // An error from before hydration is not reported again.
          if (image?.complete && image.currentSrc && image.naturalWidth === 0) setBroken(src)
        }}
      />
    </picture>
  )
}
