/** A description's points: one for each line and each bullet marker. */
export function bullets(description: string): string[] {
  return description
    .split(/[\r\n•●▪]/)
    .map((point) => point.replace(/^\s*[-*–·](\s+|$)/, "").trim())
    .filter(Boolean)
}
