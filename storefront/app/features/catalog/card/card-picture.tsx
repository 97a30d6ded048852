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

export function CardPicture({ product, variant, priority }: CardPictureProps): ReactNode {
  const [index, setIndex] = useState(0)
  const pictures = [...new Set([...picturesOf(product, variant).slice(0, 1), ...product.images])]
  return (
    <div className="bg-surface relative overflow-hidden rounded-lg px-2 pt-4 pb-5">
      <Picture
        src={pictures[index] ?? pictures[0]}
        alt={product.title}
        sizes={SIZES}
        priority={priority}
        className={clsx("aspect-square", !variant.available && "opacity-60")}
      />
      <p
        className={clsx(
          "text-2xs absolute start-2 top-2 rounded-full px-2 py-0.5 font-semibold",
          variant.available ? "text-muted bg-white" : "bg-ink text-white",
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
