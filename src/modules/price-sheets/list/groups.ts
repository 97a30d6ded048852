import type { TableRow } from "../read/tables"
import { isBlank } from "../words/amounts"
import { cutsIn } from "../words/configuration"
import { isNo, statesFacts, takeFacts } from "../words/facts"
import { warns, type Statement } from "../words/statement"
import type { Heading } from "./entry"
import type { Headings } from "./headings"
import { headingsOf, isMoreThanBrand } from "./remarks"
import type { Column, Role } from "./roles"
import { doubtAbout, statementOf, type Line, type Reader } from "./said"
import { DITTO, SIZES, type TableShape } from "./table-shape"

const FACT_LABELS: Role[] = ["pta", "condition", "remarks", "notes"]

/** In a group's first row, these may be meant for the rows under it. */
const LABELS: Role[] = ["brand", "category", ...FACT_LABELS]

/** People write a brand, a model or "Non PTA" once, and leave the cells under it empty. */
export class Groups {
  /** The latest cell of each column. */
  #above: string[] = []
  #model = ""

  constructor(
    private readonly shape: TableShape,
    private readonly headings: Headings,
    private readonly reader: Reader,
  ) {}

  /** A heading ends the groups above it. "Non PTA" alone leaves the brand and the model. */
  endAt({ brands, categories, unknown, facts }: Statement): void {
    const at = this.shape.at("brand")
    if (brands[0] ?? categories[0] ?? unknown[0]) {
      this.#above = []
      this.#model = ""
    } else if (Object.keys(facts).length > 0) {
      this.#above = this.#above.map((cell, column) => (column === at ? cell : ""))
    }
  }

  /** Fills in the row's `cells` from the rows above. Gives what they say of it besides. */
  fill(cells: string[], row: TableRow, line: Line): Heading[] {
    const { shape } = this
    for (const [at, cell] of cells.entries()) {
      if (DITTO.test(cell)) cells[at] = at === shape.at("model") ? "" : (this.#above[at] ?? cell)
    }
    const brand = cells[shape.at("brand")]
    const isSameBrand = !brand || brand === this.#above[shape.at("brand")]
    const isSameModel = isSameBrand && shape.isUnnamed(row) && this.#fillModel(cells, line)
    if (!isSameModel) {
      const { brands } = this.reader.vocabulary
      this.#model = cells[shape.at("model")] ?? ""
      this.headings.startModel(brands.known(brand ?? "") ?? brands.leading(this.#model)?.brand)
    }

    return shape.columns.flatMap((column) => {
      const { at, role } = column
      const above = this.#above[at]
      if (cells[at] || !LABELS.includes(role)) this.#above[at] = cells[at] ?? ""
      if (cells[at] || !above || isBlank(above) || !LABELS.includes(role)) return []
      // To the right of the model, an empty cell more often means that there is nothing to say.
      const isLabel = isSameModel || (isSameBrand && at < shape.at("model"))
      if (role === "brand" || !isLabel)
        return this.#fromAbove(column, { tab: line.tab, text: above })
      cells[at] = above
      return []
    })
  }

  /** Whether the row is of the model above: it has to tell itself from that row somehow. */
  #fillModel(cells: string[], line: Line): boolean {
    const { shape } = this
    const own = cells[shape.at("model")] ?? ""
    const hasAny = (...roles: Role[]): boolean => shape.with(...roles).some(({ at }) => cells[at])
    const hasSize = cutsIn(own).length > 0 || hasAny(...SIZES)
    if (!this.#model || !(own || hasSize || hasAny("color", "option", ...FACT_LABELS))) return false

    const above = statesFacts(own) ? takeFacts(this.#model).rest : this.#model
    const [cut] = hasSize ? cutsIn(above) : []
    cells[shape.at("model")] = [cut?.before ?? above, own, cut?.after].filter(Boolean).join(" ")
    if (hasSize) return true
    for (const { at } of shape.with(...SIZES)) cells[at] = this.#above[at] ?? ""
    if (own) this.headings.hint(line)
    return true
  }

  #fromAbove({ role, header }: Column, cell: Line): Heading[] {
    const said = statementOf(this.reader, cell.text)
    if (role === "brand") {
      return isMoreThanBrand(cell.text, said, this.reader)
        ? headingsOf(cell, said)
        : [{ brand: cell.text }]
    }
    const matters = warns(said) || said.categories[0] || (role !== "notes" && said.unknown[0])
    if (!matters && !(role === "pta" && isNo(cell.text))) return []
    const doubt = doubtAbout({ ...cell, text: `${header}: ${cell.text}` }, [], "any")
    return [{ doubt: { ...doubt, words: `${doubt.words} in a row above` } }]
  }
}
