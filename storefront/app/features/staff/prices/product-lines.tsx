import type { PriceLine } from "#contract/price-sheet"
import { Fragment, type ReactNode } from "react"
import { groupLines, type Lines } from "./price-lines"

interface ProductLinesProps {
  lines: PriceLine[]
  /** Shows one configuration. */
  children: (colors: Lines) => ReactNode
}

export function ProductLines({ lines, children }: ProductLinesProps): ReactNode {
  return (
    <ul aria-label="Products" className="divide-y divide-line">
      {groupLines(lines, "product_id").map((product) => (
        <li key={product[0].product_id} className="space-y-2 py-3">
          <h3 className="text-sm">
            <bdi className="me-1 font-semibold">{product[0].title}</bdi>{" "}
            <bdi className="text-muted">{brandBeside(product[0])}</bdi>
          </h3>
          {groupLines(product, "configuration").map((colors) => (
            <Fragment key={colors[0].variant_id}>{children(colors)}</Fragment>
          ))}
        </li>
      ))}
    </ul>
  )
}

function brandBeside({ title, brand }: PriceLine): string | null {
  return brand && title.toLowerCase().includes(brand.toLowerCase()) ? null : brand
}
