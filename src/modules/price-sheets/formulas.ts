/** A cell that a spreadsheet would work out. A CSV keeps it text with one more `'` before it. */
export const FORMULA = /^'*[=+\-@\t\r]/

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell
}
