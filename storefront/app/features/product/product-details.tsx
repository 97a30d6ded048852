import { formatRupees } from "#contract/money"
import type { Product, Variant } from "#contract/product"
import type { ReactNode } from "react"
import { useStaffControls } from "~/features/account/session/staff-controls"
import { LazyHistory } from "~/features/price-history/lazy-history"
import { useShop } from "~/features/shop/use-shop"
import { StockAlert } from "~/features/stock-alert/stock-alert"
import { Tags } from "~/ui/tags"
import { BuyingTerms } from "./buying-terms"
import { Description } from "./description"
import { factsOf } from "./facts"
import { Gallery } from "./gallery"
import { Saving } from "./saving"
import { ShareActions } from "./share-actions"
import { SpecTable } from "./spec-table"
import { VariantPicker } from "./variant-picker"
import { picturesOf } from "./variants"

interface ProductDetailsProps {
  product: Product
  variant: Variant
  onChoose: (variant: Variant) => void
  heading: "h1" | "h2"
  /** Shown after the choices. */
  action?: ReactNode
}

/** All that is said of a product, in its dialog and on its page alike. */
export function ProductDetails(props: ProductDetailsProps): ReactNode {
  const { product, variant, onChoose, heading: Heading, action } = props
  const staff = useStaffControls()
  const { price_history } = useShop()
  const pictures = picturesOf(product, variant)
  const facts = factsOf(variant)
  const subheading = Heading === "h1" ? "h2" : "h3"
  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2 md:gap-10">
      <div className="relative md:sticky md:top-(--gallery-top)">
        <Gallery
          key={pictures[0]}
          title={product.title}
          pictures={pictures}
          withThumbnails={product.colors.length === 0}
        />
        {staff && <staff.DetailControls product={product} />}
      </div>
      <div className="flex flex-col gap-6">
        <div>
          <p className="text-sm font-medium text-muted">
            <bdi>{(product.brand ?? product.category)?.name}</bdi>
          </p>
          <Heading dir="auto" className="text-2xl font-semibold tracking-tight md:pe-6 md:text-3xl">
            {product.title}
          </Heading>
          <div aria-live="polite" className="mt-2 grid grid-cols-1 gap-3">
            <div className="flex flex-wrap items-baseline gap-x-3">
              <p className="text-2xl font-semibold tabular-nums">{formatRupees(variant.price)}</p>
              <Saving variant={variant} className="text-sm" />
            </div>
            <Tags
              tags={variant.available ? facts : [{ tone: "warning", text: "Sold out" }, ...facts]}
            />
          </div>
        </div>
        <VariantPicker product={product} variant={variant} onChoose={onChoose} />
        {action}
        <StockAlert key={variant.id} product={product} variant={variant} />
        <ShareActions product={product} variant={variant} />
        <Description product={product} heading={subheading} />
        <SpecTable specs={product.specs} heading={subheading} />
        <BuyingTerms />
        {price_history && (
          <LazyHistory variantId={variant.id} price={variant.price} heading={subheading} />
        )}
      </div>
    </div>
  )
}
