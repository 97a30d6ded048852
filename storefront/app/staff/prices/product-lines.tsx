import { Fragment, type ReactNode } from "react"
import type { PriceLine } from "#contract/price-sheet"

/** The lines of one product, or the colours of one configuration. */
export type Lines = [PriceLine, ...PriceLine[]]

function groupLines(lines: PriceLine[], by: "product_id" | "configuration"): Lines[] {
  const groups = new Map<string, Lines>()
  for (const line of lines) groups.set(line[by], [...(groups.get(line[by]) ?? []), line] as Lines)
  return [...groups.values()]
}

/** `Galaxy A15 8GB / 256GB Black`, without the colour where there are several. */
export function nameOf([{ title, configuration, color }, ...others]: Lines): string {
  return [title, configuration, others.length === 0 && color].filter(Boolean).join(" ")
}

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
