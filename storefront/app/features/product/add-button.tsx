import { formatRupees } from "#contract/money"
import type { Product, Variant } from "#contract/product"
import type { ReactNode } from "react"
import { addToCart } from "~/features/cart/add-to-cart"
import { Button } from "~/ui/button"

interface AddButtonProps {
  product: Product
  variant: Variant
  onAdded?: () => void
}

/** The main action, beside the price that it commits to. */
export function AddButton({ product, variant, onAdded }: AddButtonProps): ReactNode {
  function add(): void {
    addToCart(product, variant)
    if (variant.available) onAdded?.()
  }

  return (
    <div className="flex items-center justify-between gap-4">
      <p className="shrink-0 font-semibold tabular-nums md:text-lg">
        {formatRupees(variant.price)}
      </p>
      <Button
        variant={variant.available ? "primary" : "secondary"}
        className="min-h-12 max-w-sm min-w-0 grow leading-tight"
        onClick={add}
      >
        <span className="min-w-0">
          {variant.available ? "Add to Cart" : "Sold Out"}
          {variant.available && variant.color && (
            <span className="block truncate text-xs font-normal">
              <span className="sr-only"> - </span>
              <bdi>{variant.color}</bdi>
            </span>
          )}
        </span>
      </Button>
    </div>
  )
}
