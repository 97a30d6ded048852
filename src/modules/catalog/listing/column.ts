/**
 * What each offer has for one filter, such as its RAM or its product's categories. Offers that have
 * the same share a code, so a request compares a few texts and then runs through numbers.
 */
export class Column {
  readonly #codes: Uint32Array
  readonly #valuesByCode: string[][] = []

  constructor(valuesByOffer: string[][]) {
    const known = new Map<string, number>()
    this.#codes = Uint32Array.from(valuesByOffer, (values) => {
      const key = values.join("\n")
      const code = known.get(key) ?? this.#valuesByCode.push(values) - 1
      known.set(key, code)
      return code
    })
  }

  /** Sets `bit` among the failures of each offer that has none of the wanted values. */
  refuse(wanted: string[], bit: number, failures: Uint8Array): void {
    const codes = this.#codes
    const bits = this.#valuesByCode.map((own) => (own.some((it) => wanted.includes(it)) ? 0 : bit))
    for (let offer = 0; offer < codes.length; offer++) failures[offer]! |= bits[codes[offer]!]!
  }

  /** For each value, how many products have it in an offer that fails nothing, or only `bit`. */
  count(bit: number, failures: Uint8Array, products: Uint32Array): Map<string, number> {
    const codes = this.#codes
    const counts = new Uint32Array(this.#valuesByCode.length)
    const lastCounted = new Int32Array(counts.length).fill(-1)
    for (let offer = 0; offer < codes.length; offer++) {
      const code = codes[offer]!
      if (failures[offer]! & ~bit || lastCounted[code] === products[offer]) continue
      lastCounted[code] = products[offer]!
      counts[code]!++
    }

    const totals = new Map<string, number>()
    for (const [code, count] of counts.entries()) {
      if (count === 0) continue
      for (const value of this.#valuesByCode[code]!)
        totals.set(value, (totals.get(value) ?? 0) + count)
    }
    return totals
  }
}
