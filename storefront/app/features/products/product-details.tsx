import { Columns2, Share2 } from "lucide-react"
import type { MouseEvent, ReactNode } from "react"
import { siWhatsapp } from "simple-icons"
import { whatsappLink } from "#contract/chat-links"
import { formatRupees } from "#contract/money"
import { describeVariant, type Product, type Variant } from "#contract/product"
import { addToCart } from "~/entities/cart/add-to-cart"
import { Saving } from "~/entities/product/product-card"
import { factsOf, picturesOf, variantParameter } from "~/entities/product/variants"
import { useStaffControls } from "~/entities/session/staff-controls"
import { comparePath, productPath } from "~/entities/shop/addresses"
import { useShop } from "~/entities/shop/shop"
import { useSite } from "~/lib/site"
import { useLazyModule } from "~/lib/use-lazy-module"
import { BrandIcon } from "~/ui/brand-icon"
import { Button, buttonClass, ButtonLink } from "~/ui/button"
import { share } from "~/ui/share"
import { Tags } from "~/ui/tags"
import { Gallery } from "./gallery"
import type { HistorySectionProps } from "./price-history"
import { BuyingTerms, Description, SpecTable } from "./product-text"
import { StockAlert } from "./stock-alert"
import { VariantPicker } from "./variant-picker"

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

interface AddButtonProps {
  product: Product
  variant: Variant
  onAdded?: (tap: MouseEvent) => void
}

/** The main action, beside the price that it commits to. */
export function AddButton({ product, variant, onAdded }: AddButtonProps): ReactNode {
  function add(tap: MouseEvent): void {
    addToCart(product, variant)
    if (variant.available) onAdded?.(tap)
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

function ShareActions({ product, variant }: { product: Product; variant: Variant }): ReactNode {
  const { contacts, categories } = useShop()
  const { whatsapp } = contacts
  const comparable =
    product.category?.handle === "phone" &&
    categories.some(({ handle, product_count }) => handle === "phone" && product_count > 1)
  const url = useSite().publicUrl + productPath(product.handle, variantParameter(product, variant))
  const name = describeVariant(product, variant)

  return (
    <div className="flex flex-wrap gap-2">
      {whatsapp && (
        <a
          href={whatsappLink(whatsapp, `Hello, I have a question about ${name}:\n${url}`)}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: "outline", className: "grow" })}
        >
          <BrandIcon icon={siWhatsapp} className="size-4.5 shrink-0 text-success" />
          Ask about this on WhatsApp
        </a>
      )}
      <Button variant="outline" className="grow" onClick={() => void share(product.title, url)}>
        <Share2 className="size-4" />
        Share
      </Button>
      {comparable && (
        <ButtonLink
          variant="outline"
          className="grow"
          rel="nofollow"
          to={comparePath([{ handle: product.handle, variantId: variant.id }])}
        >
          <Columns2 className="size-4" />
          Compare
        </ButtonLink>
      )}
    </div>
  )
}

const load = (): Promise<typeof import("./price-history")> => import("./price-history")

/** Fetched in the browser: what is true of the last 30 days changes while a page stays cached. */
function LazyHistory(props: HistorySectionProps): ReactNode {
  const section = useLazyModule(load, false)
  return section && <section.HistorySection {...props} />
}
