import type { ListedProduct } from "#contract/catalog"
import { memo, type ReactNode } from "react"
import { useStaffControls } from "~/features/account/session/staff-controls"
import { addToCart } from "~/features/cart/add-to-cart"
import { factsOf } from "~/features/product/facts"
import { ProductLink } from "~/features/product/product-link"
import { findVariant } from "~/features/product/variants"
import { Button, buttonClass } from "~/ui/button"
import type { PicturePriority } from "~/ui/picture"
import { Tags } from "~/ui/tags"
import { CardOffer } from "./card-offer"
import { CardPicture } from "./card-picture"
import { ColorDots } from "./color-dots"

interface ProductCardProps {
  product: ListedProduct
  priority: PicturePriority
}

/** Memoised, since opening a dialog is a navigation, which renders the list again. */
export const ProductCard = memo(function ProductCard({
  product,
  priority,
}: ProductCardProps): ReactNode {
  const staff = useStaffControls()
  const variant = findVariant(product, product.variant_id)
  const action = variant.available ? "Add" : "Sold"
  return (
    <article className="relative isolate flex h-full flex-col">
      <CardPicture key={variant.id} product={product} variant={variant} priority={priority} />
      <div className="mt-3 flex items-center justify-between gap-2 text-xs text-muted">
        <bdi className="truncate">{(product.brand ?? product.category)?.name}</bdi>
        <ColorDots colors={product.colors} />
      </div>
      <h3 dir="auto" className="mt-1 text-sm font-semibold md:text-base md:leading-snug">
        {/* Makes the whole card a target. The keyboard has View for the same. */}
        <ProductLink
          product={product}
          variant={variant}
          tabIndex={-1}
          className="line-clamp-3 after:absolute after:inset-0"
        >
          {product.title}
        </ProductLink>
      </h3>
      <CardOffer product={product} variant={variant} />
      <div className="mt-1.5 empty:hidden">
        {/* The badge already tells the condition. */}
        <Tags quiet tags={factsOf({ ...variant, condition: null })} />
      </div>
      <div className="relative mt-auto grid grid-cols-2 gap-2 pt-3">
        <ProductLink
          product={product}
          variant={variant}
          aria-label={`View ${product.title}`}
          className={buttonClass({ variant: "outline", size: "compact" })}
        >
          View
        </ProductLink>
        <Button
          variant={variant.available ? "soft" : "secondary"}
          size="compact"
          aria-label={`${action} ${product.title}`}
          onClick={() => addToCart(product, variant)}
        >
          {action}
        </Button>
      </div>
      {staff && <staff.CardControls product={product} />}
    </article>
  )
})
