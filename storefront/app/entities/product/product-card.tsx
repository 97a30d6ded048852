import { useQueryClient } from "@tanstack/react-query"
import { clsx } from "clsx"
import { memo, useState, type ComponentProps, type ReactNode } from "react"
import { Link, useLocation } from "react-router"
import type { ListedProduct } from "#contract/catalog"
import { formatRupees } from "#contract/money"
import { CONDITION_LABELS, type Color, type Product, type Variant } from "#contract/product"
import { addToCart } from "~/entities/cart/add-to-cart"
import { useStaffControls } from "~/entities/session/staff-controls"
import { productPath, withDialog } from "~/entities/shop/addresses"
import { countOf } from "~/lib/count-of"
import { Button, buttonClass } from "~/ui/button"
import { Picture, type PicturePriority } from "~/ui/picture"
import { PictureStepper } from "~/ui/slider"
import { Tags } from "~/ui/tags"
import { productQuery } from "./queries"
import { factsOf, findVariant, picturesOf, variantParameter } from "./variants"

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
      <CardPrice product={product} variant={variant} />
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

interface CardPictureProps {
  product: Product
  variant: Variant
  priority: PicturePriority
}

const SIZES = "(min-width: 1536px) 212px, (min-width: 1024px) 21vw, (min-width: 640px) 29vw, 40vw"
const WIDTHS = [192, 320, 480, 640] as const

/** Chrome fetches lazy pictures up to three screens ahead. This brings it nearer. */
const FAR_OFF = "[content-visibility:auto]"

function CardPicture({ product, variant, priority }: CardPictureProps): ReactNode {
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

/** The configuration that Add would add, and what the product costs. */
function CardPrice({ product, variant }: { product: Product; variant: Variant }): ReactNode {
  const others = new Set(product.variants.map(({ configuration }) => configuration)).size - 1
  const hasRange = product.variants.some(
    ({ configuration, price }) => configuration !== null || price !== product.price,
  )
  // When the cheapest is sold out, the one on show costs more than the price that leads.
  const leads = variant.price === product.price
  const shown = [variant.configuration, !leads && formatRupees(variant.price)].filter(Boolean)
  return (
    <>
      {shown.length > 0 && (
        <p className="mt-0.5 flex flex-wrap gap-x-1.5 text-xs text-muted">
          <bdi className="line-clamp-2 max-w-full">{shown.join(" · ")}</bdi>
          {others > 0 && <span>{`+${countOf(others, "more variant")}`}</span>}
        </p>
      )}
      <p className="mt-1.5 font-semibold tabular-nums">
        {hasRange && <span className="text-xs font-normal text-muted">From </span>}
        {formatRupees(product.price)}
      </p>
      {leads && <Saving variant={variant} className="text-xs" />}
    </>
  )
}

const MAX_DOTS = 4

function ColorDots({ colors }: { colors: Color[] }): ReactNode {
  if (colors.length === 0) return null
  return (
    <span
      role="img"
      aria-label={`Colors: ${colors.map(({ name }) => name).join(", ")}`}
      className="flex shrink-0 items-center gap-1"
    >
      {colors.slice(0, MAX_DOTS).map(({ name, hex }) => (
        <span
          key={name}
          style={{ backgroundColor: hex }}
          className="size-3 rounded-full border border-line-strong"
        />
      ))}
      {colors.length > MAX_DOTS && `+${colors.length - MAX_DOTS}`}
    </span>
  )
}

export function Saving({ variant, className }: { variant: Variant; className: string }): ReactNode {
  if (!variant.earlier_price) return null
  return (
    <p className={clsx("flex flex-wrap gap-x-2 tabular-nums", className)}>
      <span className="sr-only">Was</span>
      <s className="text-muted">{formatRupees(variant.earlier_price)}</s>
      <span className="font-medium text-success">
        {`Save ${formatRupees(variant.earlier_price - variant.price)}`}
      </span>
    </p>
  )
}

interface ProductLinkProps extends Omit<ComponentProps<typeof Link>, "to"> {
  product: Product
  variant: Variant
}

/** Opens the dialog over the list, under the address of the product's own page. */
function ProductLink({ product, variant, ...props }: ProductLinkProps): ReactNode {
  const queryClient = useQueryClient()
  const { pathname, search } = useLocation()
  const variantId = variantParameter(product, variant)
  return (
    <Link
      to={{ pathname, search: withDialog(search, product.handle, variantId) }}
      mask={productPath(product.handle, variantId)}
      preventScrollReset
      onClick={() => queryClient.setQueryData(productQuery(product.handle).queryKey, product)}
      {...props}
    />
  )
}
