import { formatRupees } from "#contract/money"
import type { ReactNode } from "react"
import { ChoiceRow } from "~/ui/choice-row"
import { LoadStatus } from "../../load-status"
import { SearchField } from "../../search-field"
import { nameOf, type Lines } from "../price-lines"
import { ProductLines } from "../product-lines"
import { PRODUCTS_PER_PAGE } from "../use-prices"
import { useProductSearch } from "./use-product-search"

interface ConfigurationPickerProps {
  /** What to search for at first. */
  words: string
  chosen: Lines | undefined
  onChoose: (colors: Lines) => void
}

export function ConfigurationPicker(props: ConfigurationPickerProps): ReactNode {
  const { words, chosen, onChoose } = props
  const { text, onText, found } = useProductSearch(words)
  const { data } = found
  return (
    <div className="min-h-64 space-y-2">
      <SearchField
        label="Find a product"
        placeholder="Find a product"
        value={text}
        onText={onText}
      />
      <LoadStatus of="the products" query={found} />
      {data && (
        <ProductLines lines={data.lines}>
          {(colors) => (
            <ChoiceRow
              name="configuration"
              aria-label={nameOf(colors)}
              aside={colors[0].price !== null && formatRupees(colors[0].price)}
              checked={colors[0].variant_id === chosen?.[0].variant_id}
              onChange={() => onChoose(colors)}
            >
              <bdi>{colors[0].configuration || colors[0].title}</bdi>
            </ChoiceRow>
          )}
        </ProductLines>
      )}
      <p role="status" className="text-sm text-muted">
        {data?.count === 0 && "No product matches. Try fewer words."}
        {data && data.count > PRODUCTS_PER_PAGE && "There are more. Type more of the name."}
      </p>
    </div>
  )
}
