import { CONDITION_LABELS, type Product, type Variant } from "#contract/product"
import { clsx } from "clsx"
import { useState, type ReactNode } from "react"
import { picturesOf } from "~/features/product/variants"
import { Picture, type PicturePriority } from "~/ui/picture"
import { PictureStepper } from "~/ui/picture-stepper"

interface CardPictureProps {
  product: Product
  variant: Variant
  priority: PicturePriority
}

const SIZES = "(min-width: 1536px) 212px, (min-width: 1024px) 21vw, (min-width: 640px) 29vw, 40vw"
const WIDTHS = [192, 320, 480, 640] as const

/** Chrome fetches lazy pictures up to three screens ahead. This brings it nearer. */
const FAR_OFF = "[content-visibility:auto]"

export function CardPicture({ product, variant, priority }: CardPictureProps): ReactNode {
  const [index, setIndex] = useState(0)
  const pictures = [...new Set([...picturesOf(product, variant).slice(0, 1), ...product.images])]
  return (
    <div className="relative overflow-hidden rounded-lg bg-surface px-2 pt-4 pb-5">
      <Picture
        src={pictures[index] ?? pictures[0]}
        alt={product.title}
        sizes={SIZES}
        widths={WIDTHS}
        priority={priority}
        className={clsx(
          "aspect-square",
          priority === "lazy" && FAR_OFF,
          !variant.available && "opacity-60",
        )}
      />
      <p
        className={clsx(
          "absolute start-2 top-2 rounded-full px-2 py-0.5 text-2xs font-semibold",
          variant.available ? "bg-white text-muted" : "bg-ink text-white",
        )}
      >
        {variant.available
          ? CONDITION_LABELS[variant.condition ?? "new"].toUpperCase()
          : "SOLD OUT"}
      </p>
      <PictureStepper
        subject={product.title}
        index={index}
        count={pictures.length}
        onChange={setIndex}
      />
    </div>
  )
}
