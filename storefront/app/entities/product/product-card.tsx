import { useQueryClient } from "@tanstack/react-query"
import { clsx } from "clsx"
import { Activity, memo, useState, type ComponentProps, type ReactNode } from "react"
import { Link, useLocation } from "react-router"
import type { ListedProduct } from "#contract/catalog"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import { CONDITION_LABELS, type Color, type Product, type Variant } from "#contract/product"
import { addToCart } from "~/entities/cart/add-to-cart"
import { useStaffControls } from "~/entities/session/staff-controls"
import { productPath, withDialog } from "~/entities/shop/addresses"
import { countOf } from "~/lib/count-of"
import { Button, buttonClass } from "~/ui/button"
import type { PicturePriority } from "~/ui/picture"
import { PictureStepper } from "~/ui/slider"
import { Tags } from "~/ui/tags"
import { Saving, Stars } from "./marks"
import { CARD_WIDTHS, ProductPicture } from "./product-picture"
import { productQuery } from "./queries"
import { factsOf, findVariant, picturesOf, variantParameter } from "./variants"
import { rich } from "~/lib/rich-text"

interface ProductCardProps {
  product: ListedProduct
  priority: PicturePriority
}

const SMALL = "text-2xs md:text-xs"

/** Memoised, since opening a dialog is a navigation, which renders the list again. Each hydrates by itself. */
export const ProductCard = memo(function ProductCard(props: ProductCardProps): ReactNode {
  return (
    <Activity>
      <Card {...props} />
    </Activity>
  )
})

function Card({ product, priority }: ProductCardProps): ReactNode {
  const staff = useStaffControls()
  const variant = findVariant(product, product.variant_id)
  const action = variant.available ? t("Add") : t("Sold")
  const others = new Set(product.variants.map(({ configuration }) => configuration)).size - 1
  const hasDearer = product.variants.some(
    ({ available, price }) => available && price > variant.price,
  )
  const price = (
    <span className="text-base font-semibold text-ink tabular-nums md:text-lg">
      {formatRupees(variant.price)}
    </span>
  )
  return (
    <article className="relative isolate flex h-full flex-col">
      <CardPicture key={variant.id} product={product} variant={variant} priority={priority} />
      <div className="mt-2 flex items-center gap-2 text-xs text-muted">
        <bdi className="truncate">{(product.brand ?? product.category)?.name}</bdi>
        <Stars rating={product.rating} />
        <ColorDots colors={product.colors} />
      </div>
      {/* Always as tall as the longest name, so that neighbours' prices line up. */}
      <div className="mt-0.5 h-14 md:h-15">
        <h3 dir="auto" className="text-sm font-semibold md:text-base md:leading-5.5">
          {/* Makes the whole card a target. The keyboard has View for the same. */}
          <ProductLink
            product={product}
            variant={variant}
            tabIndex={-1}
            className="line-clamp-2 after:absolute after:inset-0"
          >
            {product.title}
          </ProductLink>
        </h3>
        <p className={clsx(SMALL, "truncate text-muted")}>
          <bdi>{variant.configuration}</bdi>
          {others > 0 && ` ${t(`+${countOf(others, "more variant")}`)}`}
        </p>
      </div>
      <p className="mt-0.5 text-xs text-muted">
        {hasDearer ? rich("From {price}", { price }) : price}
      </p>
      <Saving variant={variant} className={SMALL} />
      {/* The picture's badges tell the condition and the stock. */}
      <Tags quiet tags={factsOf({ ...variant, condition: null, stock_left: null })} />
      <div className="relative mt-auto grid grid-cols-2 gap-2 pt-2.5">
        <ProductLink
          product={product}
          variant={variant}
          aria-label={t("View {title}", { title: product.title })}
          className={buttonClass({ variant: "outline", size: "compact" })}
        >
          {t("View")}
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
}

interface CardPictureProps {
  product: Product
  variant: Variant
  priority: PicturePriority
}

const SIZES = "(min-width: 1536px) 212px, (min-width: 1024px) 21vw, (min-width: 640px) 29vw, 44vw"

/** Chrome fetches lazy pictures up to three screens ahead. This brings it nearer. */
const FAR_OFF = "[content-visibility:auto]"

function CardPicture({ product, variant, priority }: CardPictureProps): ReactNode {
  const [index, setIndex] = useState(0)
  const pictures = [...new Set([...picturesOf(product, variant).slice(0, 1), ...product.images])]
  return (
    <div className="relative overflow-hidden rounded-lg">
      <ProductPicture
        title={product.title}
        src={pictures[index] ?? pictures[0]}
        alt={product.title}
        sizes={SIZES}
        widths={CARD_WIDTHS}
        priority={priority}
        className={clsx(
          "aspect-square",
          priority === "lazy" && FAR_OFF,
          !variant.available && "[&_img]:opacity-60",
        )}
      />
      <p className="absolute start-2 top-2 flex flex-wrap gap-1 text-2xs font-semibold *:rounded-full *:px-2 *:py-0.5">
        <span className={variant.available ? "bg-white text-muted" : "bg-ink text-white"}>
          {variant.available
            ? t(CONDITION_LABELS[variant.condition ?? "new"]).toUpperCase()
            : t("SOLD OUT")}
        </span>{" "}
        {variant.stock_left && (
          <span className="bg-warning-soft text-warning">
            {t("Only {stock_left} left", { stock_left: variant.stock_left })}
          </span>
        )}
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

const MAX_DOTS = 4

function ColorDots({ colors }: { colors: Color[] }): ReactNode {
  if (colors.length === 0) return null
  return (
    <span
      role="img"
      aria-label={t("Colors: {list}", { list: colors.map(({ name }) => name).join(", ") })}
      className="ms-auto flex shrink-0 items-center gap-1"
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
