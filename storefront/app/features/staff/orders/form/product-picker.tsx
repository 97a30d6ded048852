import { MAX_ORDER_LINES } from "#contract/limits"
import { useState, type ReactNode } from "react"
import { MIN_SEARCH_LENGTH, useSuggestions } from "~/features/search/use-suggestions"
import { productSearchOf } from "../../list-address"
import { SearchField } from "../../search-field"
import { FoundProduct } from "./found-product"
import type { TypedLine } from "./terms"

const NOTHING_FOUND = {
  searching: "Searching...",
  failed: "The search failed. Check your connection and type again.",
  done: "No product matches.",
}

interface ProductPickerProps {
  lines: TypedLine[]
  onPick: (line: TypedLine) => void
}

export function ProductPicker({ lines, onPick }: ProductPickerProps): ReactNode {
  const [text, setText] = useState("")
  const words = productSearchOf(text)
  const { status, products } = useSuggestions(words, true)

  function pick(line: TypedLine): void {
    onPick(line)
    setText("")
  }

  if (lines.length >= MAX_ORDER_LINES) {
    return <p className="text-sm text-muted">An order takes at most {MAX_ORDER_LINES} lines.</p>
  }
  return (
    <div>
      <SearchField
        label="Add a product"
        placeholder="Add a product"
        mistake={lines.length === 0 ? "An order needs at least one product." : undefined}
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
