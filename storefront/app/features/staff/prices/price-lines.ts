import type { PriceLine } from "#contract/price-sheet"

/** The lines of one product, or the colours of one configuration. */
export type Lines = [PriceLine, ...PriceLine[]]

export function groupLines(lines: PriceLine[], by: "product_id" | "configuration"): Lines[] {
  const groups = new Map<string, Lines>()
  for (const line of lines) groups.set(line[by], [...(groups.get(line[by]) ?? []), line] as Lines)
  return [...groups.values()]
}

/** `Galaxy A15 8GB / 256GB Black`, without the colour where there are several. */
export function nameOf([{ title, configuration, color }, ...others]: Lines): string {
  return [title, configuration, others.length === 0 && color].filter(Boolean).join(" ")
}
