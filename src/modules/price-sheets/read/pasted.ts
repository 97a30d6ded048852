import { inTurns } from "../in-turns"
import type { Brands } from "../words/brands"
import { cutsIn } from "../words/configuration"
import { keyOf } from "../words/key"
import { MAX_CELL_LENGTH, refuseLength, type Entry } from "./entry"
import { MAX_GRID_ROWS } from "./grid"
import { Headings } from "./heading"
import { splitPrice, withoutNoise } from "./pasted-line"

/** With an empty line after every row. */
const MAX_LINES = 2 * MAX_GRID_ROWS

/** The lines of a list from a chat that have a price, or a configuration that should have one. */
export function readPasted(text: string, brands: Brands): Promise<Entry[]> {
  const lines = text.split("\n", MAX_LINES + 1)
  if (lines.length > MAX_LINES) refuseLength()
  const headings = new Headings(brands)
  // A model on a line of its own, with its configurations and prices on the next ones.
  let above = ""

  return inTurns([...lines.entries()], ([at, raw]): Entry | Entry[] => {
    const words = withoutNoise(raw.slice(0, MAX_CELL_LENGTH))
    if (!keyOf(words)) return []
    if (headings.read(words)) {
      above = ""
      return []
    }
    const { name, price } = splitPrice(words)
    const [cut] = cutsIn(name)
    if (!price && !cut?.after) above = cut?.before === "" ? above : name
    if (!price && !cut?.after) return []

    const isNamed = keyOf(cut?.before ?? name) !== ""
    if (isNamed) above = cut?.before ?? ""
    const model = isNamed ? name : `${cut ? (cutsIn(above)[0]?.before ?? above) : above} ${name}`
    const entry = { line: at + 1, heading: headings.current }
    if (price) {
      const maybeChatter = !/\d/.test(model) && !brands.leading(model)
      return { ...entry, cells: { model: model.trim(), price }, maybeChatter }
    }
    const cells = { model: model.slice(0, -(cut?.after.length ?? 0)).trim(), price: cut?.after }
    return { ...entry, cells }
  })
}
