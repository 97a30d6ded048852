import { ChevronDown, Plus } from "lucide-react"
import { useState, type ReactNode } from "react"
import { MAX_ORDER_LINES } from "#contract/limits"
import { formatRupees } from "#contract/money"
import { describeChoice, type Product, type Variant } from "#contract/product"
import { picturesOf } from "~/entities/product/variants"
import { MIN_SEARCH_LENGTH, useSuggestions } from "~/features/search/suggestions"
import { productSearchOf } from "~/staff/addresses"
import { SearchField } from "~/staff/search-field"
import type { TypedLine } from "./pricing"

const NOTHING_FOUND = {
  searching: "Searching...",
  failed: "The search failed. Check your connection and type again.",
  done: "No product matches.",
}

interface ProductPickerProps {
  lines: TypedLine[]
  error: string | undefined
  onPick: (line: TypedLine) => void
}

export function ProductPicker({ lines, error, onPick }: ProductPickerProps): ReactNode {
  const [text, setText] = useState("")
  const words = productSearchOf(text)
  const { status, products } = useSuggestions(words, true)

  function pick(line: TypedLine): void {
    onPick(line)
    setText("")
  }

  if (lines.length >= MAX_ORDER_LINES) {
    return (
      <p className="text-sm text-muted">
        {error ?? `An order takes at most ${MAX_ORDER_LINES} lines.`}
      </p>
    )
  }
  return (
    <div>
      <SearchField
        label="Add a product"
        placeholder="Add a product"
        autoFocus={lines.length === 0}
        error={error}
        value={text}
        onText={setText}
      />
      {words.length >= MIN_SEARCH_LENGTH &&
        (products.length === 0 ? (
          <p role="status" className="px-4 pt-3 text-sm text-muted">
            {NOTHING_FOUND[status]}
          </p>
        ) : (
          <ul
            aria-label="Products found"
            className="mt-2 divide-y divide-line overflow-hidden rounded-md border border-line text-sm"
          >
            {products.map((product, place) => (
              <FoundProduct key={product.id} product={product} best={place === 0} onPick={pick} />
            ))}
          </ul>
        ))}
    </div>
  )
}

const ROW = "flex min-h-12 w-full items-center gap-2 px-3 py-2 text-start -outline-offset-2"

interface FoundProductProps {
  product: Product
  /** The best match shows its choices at once. */
  best: boolean
  onPick: (line: TypedLine) => void
}

function FoundProduct({ product, best, onPick }: FoundProductProps): ReactNode {
  const single = product.variants.length === 1
  const choices = product.variants.map((variant) => (
    <button
      key={variant.id}
      type="button"
      disabled={!variant.available}
      className={`${ROW} enabled:hover:bg-accent-soft disabled:text-muted`}
      onClick={() => onPick(lineOf(product, variant))}
    >
      <span className="min-w-0 grow">
        {single && <bdi className="block font-semibold">{product.title}</bdi>}
        <bdi className="block">{describeChoice(variant)}</bdi>
        {variant.stock_left && <span className="text-warning">{variant.stock_left} left</span>}
      </span>
      <span className="shrink-0 tabular-nums">
        {variant.available ? formatRupees(variant.price) : "Sold out"}
      </span>
      {variant.available && <Plus className="size-4 shrink-0 text-accent" />}
    </button>
  ))
  if (single) return <li>{choices}</li>
  return (
    <li>
      <details open={best} className="group">
        <summary className={`${ROW} list-none bg-surface [&::-webkit-details-marker]:hidden`}>
          <bdi className="min-w-0 grow font-semibold">{product.title}</bdi>
          <ChevronDown className="size-4 shrink-0 text-muted group-open:[transform:scaleY(-1)]" />
        </summary>
        {choices}
      </details>
    </li>
  )
}

function lineOf(product: Product, variant: Variant): TypedLine {
  return {
    variant_id: variant.id,
    title: product.title,
    choice: describeChoice(variant),
    image: picturesOf(product, variant)[0] ?? null,
    is_phone: product.category?.handle === "phone",
    quantity: 1,
    unit_price: String(variant.price),
  }
}
