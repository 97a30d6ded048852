import type { CartLine } from "./cart"

/** A line for tests. */
export function sampleLine(variant_id: string, rest: Partial<CartLine> = {}): CartLine {
  return {
    variant_id,
    quantity: 1,
    title: "Galaxy A15",
    handle: "galaxy-a15",
    image: null,
    configuration: "8GB / 256GB",
    color: "Black",
    unit_price: 50_000,
    ...rest,
  }
}
