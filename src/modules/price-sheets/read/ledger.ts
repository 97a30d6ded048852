import type { Place, Unread, UsedLine } from "#contract/price-sheet"
import { oneLine } from "#contract/text"
import { MAX_CELL_LENGTH } from "./grid"

export function shortened(text: string): string {
  const start = oneLine(text.slice(0, MAX_CELL_LENGTH))
  return text.length > MAX_CELL_LENGTH ? `${start}…` : start
}

/** Accounts for everything in a file that doesn't become a row: it was used, or it was not. */
export class Ledger {
  readonly unread: Unread[] = []
  readonly headings: UsedLine[] = []

  leave({ tab, line, column }: Place, text: string, reason?: string): void {
    this.unread.push({ tab, line, column, text: shortened(text), reason })
  }

  use({ tab, line, column }: Place, text: string, meaning: string): void {
    this.headings.push({ tab, line, column, text: shortened(text), meaning })
  }
}
