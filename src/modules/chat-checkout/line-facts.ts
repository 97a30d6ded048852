import type { OrderLine } from "#contract/order"
import type { VariantFacts } from "#contract/product"

export type LineFacts = Pick<OrderLine, "configuration" | "color" | keyof VariantFacts>

/** Kept on the order's line, so that the line reads the same after its product has changed. */
export type LineMetadata = LineFacts & {
  position: number
  /** The shop's price when the line was added, whatever price was agreed. */
  listed_price: number
}

export function factsOf({
  configuration = null,
  color = null,
  pta_status = null,
  condition = null,
  warranty = null,
}: Partial<LineFacts>): LineFacts {
  return { configuration, color, pta_status, condition, warranty }
}

export function metadataOf(
  line: Partial<LineFacts> & { unit_price: number },
  position: number,
): LineMetadata {
  return { ...factsOf(line), position, listed_price: line.unit_price }
}
