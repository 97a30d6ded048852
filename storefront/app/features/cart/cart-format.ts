import type { StoredFormat } from "~/lib/stored-value"
import type { CartLine } from "./cart-line"
import { mergeLines } from "./merge-lines"

const VERSION = 1

// Checked by hand, because this is on every first screen and a schema library would outweigh it.
export const cartFormat: StoredFormat<CartLine[]> = {
  key: "gadgethub.cart",
  empty: [],
  encode: (lines) => ({ version: VERSION, lines }),
  decode: (stored) =>
    isRecord(stored) && stored.version === VERSION && Array.isArray(stored.lines)
      ? mergeLines(stored.lines.filter(isCartLine))
      : [],
}

function isCartLine(line: unknown): line is CartLine {
  return (
    isRecord(line) &&
    typeof line.variant_id === "string" &&
    line.variant_id !== "" &&
    typeof line.title === "string" &&
    isWholeFrom(1, line.quantity) &&
    isWholeFrom(0, line.unit_price) &&
    [line.handle, line.image, line.configuration, line.color].every(
      (text) => text === null || typeof text === "string",
    )
  )
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null
}

function isWholeFrom(least: number, value: unknown): boolean {
  return Number.isSafeInteger(value) && Number(value) >= least
}
