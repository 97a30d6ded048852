import { Columns2, Share2 } from "lucide-react"
import type { ReactNode } from "react"
import { whatsappLink } from "#contract/chat-links"
import { localePath, t } from "#contract/language"
import { formatRupees } from "#contract/money"
import { offerFor } from "#contract/plan-offer"
import { describeVariant, isUsed, type Product, type Variant } from "#contract/product"

import { Saving, Stars } from "~/entities/product/marks"
import { factsOf, picturesOf, variantParameter } from "~/entities/product/variants"
import { useStaffControls } from "~/entities/session/staff-controls"
import { comparePath, productPath } from "~/entities/shop/addresses"
import { Promises } from "~/entities/shop/promises"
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
import type { ReviewsProps } from "./reviews"
import { StockAlert } from "./stock-alert"
import { VariantPicker } from "./variant-picker"

interface ProductDetailsProps {
  product: Product
  variant: Variant
  onChoose: (variant: Variant) => void
  heading: "h1" | "h2"
  /** Stands above the name, in the brand's place. */
  back?: ReactNode
  /** Shown after the choices. */
  action?: ReactNode
  /** Of its form, which the choices belong to. */
  formId?: string
}

/**
 * All that is said of a product, in its dialog and on its page alike. On a phone the facts come
 * before the gallery, so that neither a tall photo nor a long name pushes them off the first screen.
 */
export function ProductDetails(props: ProductDetailsProps): ReactNode {
  const { product, variant, onChoose, heading: Heading, back, action, formId } = props
  const staff = useStaffControls()
  const { price_history, plans } = useShop()
  const parts = variant.available && offerFor(variant.price, plans)
  const pictures = picturesOf(product, variant)
  const facts = factsOf(variant)
  const Subheading = Heading === "h1" ? "h2" : "h3"
  return (
    <div className="grid grid-cols-1 items-start gap-y-3 md:grid-cols-2 md:grid-rows-[auto_1fr] md:gap-x-10 md:gap-y-6">
      <div className="grid grid-cols-1 gap-2 md:col-start-2 md:gap-3">
        <div>
          <div className="flex h-6 items-center gap-3 text-sm font-medium text-muted">
            {back ?? <bdi className="truncate">{(product.brand ?? product.category)?.name}</bdi>}
            <Stars rating={product.rating} />
          </div>
          <Heading className="pe-6 text-xl leading-tight font-semibold tracking-tight md:text-3xl">
            <bdi>{product.title}</bdi>
          </Heading>
        </div>
        <div aria-live="polite" className="-mt-1 grid grid-cols-1 gap-1.5 md:gap-3">
          <div className="flex flex-wrap items-baseline gap-x-3">
            <p className="text-2xl font-semibold tabular-nums">{formatRupees(variant.price)}</p>
            <Saving variant={variant} className="text-xs md:text-sm" />
            <bdi className="min-w-0 text-sm text-muted">{variant.configuration}</bdi>
          </div>
          <Tags
            tags={variant.available ? facts : [{ tone: "warning", text: t("Sold out") }, ...facts]}
          />
        </div>
        {product.notes && isUsed(variant) && (
          <section>
            <Subheading className="sr-only">{t("Additional Information")}</Subheading>
            <p
              dir="auto"
              className="border-s-2 border-line-strong ps-2.5 text-sm whitespace-pre-line"
            >
              {product.notes}
            </p>
          </section>
        )}
        <Promises
          goods={[variant]}
          className="flex flex-wrap gap-x-3 gap-y-0.5 text-xs md:gap-x-5 md:gap-y-1.5 md:text-sm"
        />
      </div>
      <div className="relative md:sticky md:top-(--gallery-top) md:col-start-1 md:row-span-2 md:row-start-1">
        <Gallery
          key={pictures[0]}
          title={product.title}
          pictures={pictures}
          withThumbnails={product.colors.length === 0}
        />
        {staff && <staff.DetailControls product={product} />}
      </div>
      <div className="flex flex-col gap-6 max-md:mt-2">
        <VariantPicker product={product} variant={variant} formId={formId} onChoose={onChoose} />
        {action}
        <StockAlert key={variant.id} product={product} variant={variant} />
        {parts && (
          <p className="rounded-md bg-surface p-3 text-sm tabular-nums">
            <b className="font-semibold">
              {t("{monthly} a month, {total} in all.", {
                monthly: formatRupees(parts.monthly),
                total: formatRupees(parts.total),
              })}
            </b>
            {` ${t("Pay {advance} now, and the rest over {months} months. Ask for it in the chat.", { advance: formatRupees(parts.advance), months: parts.months })}`}
          </p>
        )}
        <BuyingTerms />
        <ShareActions product={product} variant={variant} />
        <Description product={product} variant={variant} heading={Subheading} />
        <SpecTable specs={product.specs} heading={Subheading} />
        {product.rating && (
          <LazyReviews handle={product.handle} rating={product.rating} heading={Subheading} />
        )}
        {price_history && (
          <LazyHistory variantId={variant.id} price={variant.price} heading={Subheading} />
        )}
      </div>
    </div>
  )
}

function ShareActions({ product, variant }: { product: Product; variant: Variant }): ReactNode {
  const { contacts, categories } = useShop()
  const { whatsapp } = contacts
  const comparable =
    product.category?.handle === "phone" &&
    categories.some(({ handle, product_count }) => handle === "phone" && product_count > 1)
  const url =
    useSite().publicUrl +
    localePath(productPath(product.handle, variantParameter(product, variant)))
  const name = describeVariant(product, variant)

  return (
    <div className="flex flex-wrap gap-2">
      {whatsapp && (
        <a
          href={whatsappLink(
            whatsapp,
            t("Hello, I have a question about {name}:\n{url}", { name, url }),
          )}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: "outline", className: "grow" })}
        >
          <BrandIcon name="whatsapp" className="size-4.5 shrink-0 text-success" />
          {t("Ask about this on WhatsApp")}
        </a>
      )}
      <Button variant="outline" className="grow" onClick={() => void share(product.title, url)}>
        <Share2 className="size-4" />
        {t("Share")}
      </Button>
      {comparable && (
        <ButtonLink
          variant="outline"
          className="grow"
          rel="nofollow"
          to={comparePath([{ handle: product.handle, variantId: variant.id }])}
        >
          <Columns2 className="size-4" />
          {t("Compare")}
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

const loadReviews = (): Promise<typeof import("./reviews")> => import("./reviews")

function LazyReviews(props: ReviewsProps): ReactNode {
  const section = useLazyModule(loadReviews, false)
  return section && <section.Reviews {...props} />
}
