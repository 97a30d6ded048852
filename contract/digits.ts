import { withoutMarks } from "./text"

/** Typed or pasted text with Urdu digits as 0 to 9, and without the marks that can't be seen. */
export function plainDigits(typed: string): string {
  return withoutMarks(typed.normalize("NFKC")).replace(/[٠-٩۰-۹]/g, (digit) =>
    String(digit.charCodeAt(0) % 16),
  )
}
