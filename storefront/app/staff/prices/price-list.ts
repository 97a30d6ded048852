import { formatRupees } from "#contract/money"
import { CONDITION_LABELS, PTA_LABELS, type Product, type Variant } from "#contract/product"

export interface ListLine {
  title: string
  /** The configuration, and what makes it cheaper than a buyer would think. */
  detail: string
  price: string
}

export interface PriceList {
  title: string
  shop: string
  date: string
  lines: ListLine[]
  /** Where the rest can be seen, and ordered. */
  url: string
  /** How many products there was no room for. */
  more: number
}

const byName = new Intl.Collator("en", { numeric: true })

/** A line for each configuration that can be bought, whatever its colour. */
export function linesOf(products: Product[]): ListLine[] {
  return [...products]
    .sort((a, b) => byName.compare(a.title, b.title))
    .flatMap(({ title, variants }) => {
      const available = variants.filter((variant) => variant.available)
      return Array.from(new Set(available.map(detailOf)), (detail) => {
        const prices = available
          .filter((each) => detailOf(each) === detail)
          .map(({ price }) => price)
        const from = new Set(prices).size > 1 ? "from " : ""
        return { title, detail, price: from + formatRupees(Math.min(...prices)) }
      })
    })
}

function detailOf({ configuration, pta_status, condition }: Variant): string {
  const parts = [
    ...(configuration?.split(" · ") ?? []),
    pta_status === "not_approved" && PTA_LABELS[pta_status],
    condition && condition !== "new" && CONDITION_LABELS[condition],
  ]
  return [...new Set(parts.filter(Boolean))].join(" · ")
}

export function textOf({ title, shop, date, lines, url, more }: PriceList): string {
  const rows = lines.map(
    (line) => `${[line.title, line.detail].filter(Boolean).join(" ")}: ${line.price}`,
  )
  const end = more > 0 ? `${more} more, and ordering: ${url}` : `Order: ${url}`
  return `*${title}*\n${shop} · ${date}\n\n${rows.join("\n")}\n\n${end}`
}
