import { hash } from "node:crypto"
import type { Brand } from "../words/brands"
import { PHONES } from "../words/categories"
import { FACTS, hasLesser, isLesser, type Facts } from "../words/facts"
import { has, keyOf } from "../words/key"
import { warns, type Statement } from "../words/statement"
import type { Doubt, Entry, Heading } from "./entry"
import { brandsOf, doubtAbout, meaningOf, statementOf, type Line, type Reader } from "./said"
import {
  ABOVE,
  closingDoubt,
  HINTS,
  isProse,
  isStyled,
  isUnsure,
  isWordy,
  namesGoods,
} from "./tone"

/** How far a heading reaches. One ends those before it that reach no further than itself. */
const REACH = { tab: 0, list: 1, brand: 2, model: 3 }

interface Mark {
  heading: Heading
  line: Line
  reach: number
}

/** A heading since the last row. What follows it shows how far it reaches. */
interface Waiting {
  line: Line
  said: Statement
  known: Heading
  doubt?: Doubt
}

/** So that a row carries a few doubts at most, however long its list. */
const MOST_ENDED = 3
const MOST_HINTS = 8
const MOST_WAITING = 6

/** Follows the headings down a list or a table, such as `*SAMSUNG*` and `NON PTA`. */
export class Headings {
  #brand: Heading = {}
  /** How many rows there were when the brand was named. Never more, for a tab's brand. */
  #brandAt = 0
  #product: Heading = {}
  #marks: Mark[] = []
  #waiting: Waiting[] = []
  /** Headings that seem to have ended, and remarks that seem to be no headings. */
  #ended: Mark[] = []
  #hints: Doubt[] = []
  /** The latest heading's words. */
  #section = ""
  /** All rows so far, and where those since the latest heading, "above" and sentence begin. */
  #rows: Entry[] = []
  #blockAt = 0
  #aboveAt = 0
  #proseAt = 0
  #current?: Heading[]

  constructor(private readonly reader: Reader) {}

  /** For a table that begins beside this one. */
  fork(): Headings {
    const fork = new Headings(this.reader)
    fork.#brand = this.#brand
    fork.#marks = [...this.#marks]
    return fork
  }

  /** The facts that hold just now. */
  get facts(): Facts {
    const all = [...this.#marks.map(({ heading }) => heading), ...this.#waiting.map((w) => w.known)]
    return Object.assign({}, ...all) as Facts
  }

  /** A tab's name holds for all of the tab. */
  readTab(tab: string): void {
    this.read({ tab, text: tab })
    this.#settle(REACH.tab)
    this.#brandAt = Infinity
  }

  /** Takes a line that is no row. Gives what it says. */
  read(line: Line): Statement {
    const said = statementOf(this.reader, line.text, this.facts, this.#rows.length === 0)
    const product = this.reader.names.accessoryCalled(line.text)
    const { unknown, names, hasModel } = said
    const isSeries = hasModel && /series/i.test(line.text)
    if (names.length > 0) this.#hint(doubtAbout(line, names, "most"))
    if (has(line.text, HINTS)) this.#hint(doubtAbout(line, [], "most"))

    if (product) {
      this.#product = { product: product.title }
      this.hint(line)
      this.reader.ledger.use(line, line.text, "The product of the lines below")
    } else if (hasModel && !isSeries && !(isStyled(line) && unknown.length > 0)) {
      this.mention(line, said)
      this.reader.ledger.leave(line, line.text)
    } else if (isProse(line, said, !this.#rows[0])) {
      // No list of words covers what people write. The prices show whether it mattered.
      const own = {
        ...said,
        unknown: [],
        categories: [],
        ...(this.#rows[0] && { brands: [], facts: {} }),
      }
      if (unknown[0] || namesGoods(said)) {
        this.#hint(doubtAbout(line, unknown, "any"))
        addDoubt(this.#rows.slice(this.#proseAt), doubtAbout(line, [], "most"))
        this.#proseAt = this.#rows.length
      }
      this.#take(line, own)
      return own
    } else {
      this.#take(line, said)
    }
    return said
  }

  #take(line: Line, said: Statement): void {
    const lifts = hasLesser(this.facts) && !hasLesser({ ...this.facts, ...said.facts })
    if ((said.brands[0] ?? lifts) && this.#rows[0] && isWordy(line)) this.hint(line)
    if (said.brands[0]) this.#changeBrand(line, said)
    this.#wait(this.#waitingFor(line, said))
  }

  /** A line that looks like a row and has no price. It may be a heading all the same. */
  mention(line: Line, said = statementOf(this.reader, line.text, this.facts)): void {
    const isOtherBrand = said.brands.some((brand) => this.#isOtherBrand(brand))
    if (warns(said))
      this.#wait({ line, said: { ...said, brands: [] }, known: {}, doubt: doubtAbout(line) })
    else if (said.unknown.length > 0 || said.categories.length > 0 || isOtherBrand) this.hint(line)
  }

  /** Words that probably don't govern the rows below them. */
  hint(line: Line): void {
    this.#hint(doubtAbout(line, [], "any"))
  }

  /** A header has come, so the lines above it are titles. */
  endTitles(): void {
    this.#settle(
      this.#waiting.some(({ said }) => said.brands.length > 0) ? REACH.brand : REACH.list,
    )
  }

  /** A model's name has come, on a row or on a line of its own. */
  startModel(brand: Brand | undefined): void {
    const hasBrand = Boolean(this.#brand.brand ?? this.#brand.among)
    const isOuter = !hasBrand || (brand !== undefined && this.#isOtherBrand(brand))
    this.#end(({ reach }) => reach === REACH.model)
    const isLesserList = isOuter && this.#waiting.some(({ known }) => hasLesser(known))
    this.#settle(isLesserList ? REACH.list : REACH.brand)
  }

  /** Gives the row what holds for it. Call `startModel` first if it has a name of its own. */
  govern(entry: Entry): Entry {
    this.#settle(REACH.model)
    this.#current ??= [
      { ...this.#brand, ...this.#product },
      ...this.#marks.map(({ heading }) => heading),
      ...this.#ended.map(({ heading, line }) => {
        const doubt = heading.doubt ?? doubtAbout(line)
        return {
          doubt: {
            ...doubt,
            words: `${doubt.words} above ${this.#section}`,
            ifFar: "any" as const,
          },
        }
      }),
      ...this.#hints.map((doubt) => ({ doubt })),
    ]
    entry.headings = this.#current
    this.#rows.push(entry)
    return entry
  }

  /** The lines under the last row are closing remarks. Gives those that may be about every row. */
  close(): Doubt[] {
    return this.#waiting.splice(0).flatMap(({ line, said }) => {
      this.reader.ledger.leave(line, line.text)
      return closingDoubt(line, said) ?? []
    })
  }

  #waitingFor(line: Line, said: Statement): Waiting {
    const { facts, unknown, categories } = said
    const inForce = this.#marks.map(({ heading }) => heading)
    if (isUnsure(line, said, Object.assign({}, ...inForce) as Facts)) {
      return { line, said, known: {}, doubt: doubtAbout(line) }
    }

    // "Mobile rates" in a title doesn't shut out the earbuds further down.
    const isOfPhones = categories.includes(PHONES)
    const known = {
      ...facts,
      ...(namesGoods(said) && !isOfPhones && { categories }),
      ...(isOfPhones && inForce.some((heading) => heading.categories) && { categories: [] }),
    }
    return { line, said, known, doubt: unknown[0] ? doubtAbout(line, unknown) : undefined }
  }

  #wait(waiting: Waiting): void {
    const { line, said, known, doubt } = waiting
    const meaning = meaningOf(this.reader, said)
    const says = Object.keys(known).length > 0
    if (!says && !doubt) {
      if (said.brands.length > 0) this.reader.ledger.use(line, line.text, meaning)
      else if (line.line) this.reader.ledger.leave(line, line.text)
      return
    }
    if (said.brands.length === 0) this.#lookBack(waiting)
    const last = this.#waiting[MOST_WAITING - 1]
    if (!last) return void this.#waiting.push(waiting)
    // A long run of such lines is asked about as one.
    const words = hash("sha1", `${last.doubt?.words} ${doubt?.words}`)
    last.known = { ...last.known, ...known }
    last.doubt = last.doubt && doubt ? { ...last.doubt, words } : (last.doubt ?? doubt)
    if (warns(said)) last.said = said
    this.reader.ledger.leave(line, line.text)
  }

  /** A remark under some rows may be about them, and not about those that follow. */
  #lookBack(waiting: Waiting): void {
    const { line, said } = waiting
    const isBracketed = /^\W*\(.*\)\W*$/.test(line.text)
    const last = this.#rows.at(-1)
    if (warns(said) && has(line.text, ABOVE)) {
      addDoubt(this.#rows.slice(this.#aboveAt), doubtAbout(line))
      this.#aboveAt = this.#rows.length
    } else if (isBracketed && last && last.line + 1 === line.line) {
      waiting.known = {}
      waiting.doubt = doubtAbout(line)
      addDoubt([last], { ...waiting.doubt, words: `${waiting.doubt.words} below a row` })
    } else if (!isStyled(line) && this.#waiting.length === 0) {
      const block = this.#rows.slice(this.#blockAt)
      const doubt = doubtAbout(line)
      const over = (rows: Entry[], ifFar: Doubt["ifFar"]): void => {
        const words = `${doubt.words} below ${keyOf(rows[0]?.cells.model ?? "")}`
        addDoubt(rows, { ...doubt, words, ifFar })
      }
      over(block, "most")
      if (block.length > 1 && warns(said)) over(block.slice(-1), "any")
    }
    this.#blockAt = this.#rows.length
  }

  #changeBrand(line: Line, said: Statement): void {
    // With no rows between, the headings above a brand are over the brands after it too.
    this.#settle(REACH.list)
    const isSame = !said.brands.some((brand) => this.#isOtherBrand(brand))
    const lesser = this.#marks.find(
      ({ heading, reach }) => reach >= REACH.brand && hasLesser(heading),
    )
    this.#end(({ reach }) => reach >= REACH.brand)
    if (isSame && lesser && Object.keys(said.facts).length === 0) {
      const doubt = doubtAbout(line)
      const words = `${doubt.words} after ${doubtAbout(lesser.line).words}`
      this.#marks.push({ heading: { doubt: { ...doubt, words } }, line, reach: REACH.brand })
    }
    this.#brand = brandsOf(said)
    this.#product = {}
    this.#section = doubtAbout(line).words
    this.#blockAt = this.#rows.length
    this.#brandAt = this.#rows.length
    this.#current = undefined
  }

  /** Puts the waiting headings in force. */
  #settle(reach: number): void {
    const waiting = this.#waiting.splice(0)
    const [first] = waiting
    if (!first) return
    const known = Object.assign({}, ...waiting.map((each) => each.known)) as Heading
    const endsOthers = Object.keys(known).length > 0
    this.#end((mark) => mark.reach >= reach && (endsOthers || Boolean(mark.heading.doubt)))
    if (known.categories)
      this.#end(({ heading, reach }) => reach > REACH.tab && Boolean(heading.categories))
    if (known.categories) this.#product = {}
    // "Chargers" after Samsung's phones are not only Samsung's.
    if (known.categories?.[0] && this.#brandAt < this.#rows.length) this.#brand = {}
    this.#ended = this.#ended.filter(({ heading }) => !isRestated(heading, known))

    for (const { line, said, known: own } of waiting) {
      const meaning = meaningOf(this.reader, said)
      if (Object.keys(own).length > 0) this.reader.ledger.use(line, line.text, meaning)
      else this.reader.ledger.leave(line, line.text)
    }
    const doubts = waiting.flatMap(({ doubt }) => doubt ?? [])
    const line = (waiting.findLast((each) => hasLesser(each.known)) ?? first).line
    if (endsOthers) this.#marks.push({ heading: known, line, reach })
    this.#marks.push(...doubts.map((doubt) => ({ heading: { doubt }, line: doubt, reach })))
    this.#section = doubtAbout(first.line).words
    this.#current = undefined
  }

  #end(isOver: (mark: Mark) => boolean): void {
    const over = this.#marks.filter(isOver)
    if (over.length === 0) return
    const matters = ({ heading }: Mark): unknown =>
      heading.doubt ?? heading.categories?.[0] ?? hasLesser(heading)
    this.#marks = this.#marks.filter((mark) => !over.includes(mark))
    this.#ended = [...this.#ended, ...over.filter(matters)].slice(-MOST_ENDED)
    this.#current = undefined
  }

  #hint(doubt: Doubt): void {
    // The first ones are the list's title, and stay.
    this.#hints = [...this.#hints, doubt]
    if (this.#hints.length > MOST_HINTS) this.#hints.splice(MOST_HINTS / 2, 1)
    this.#current = undefined
  }

  #isOtherBrand({ key }: Brand): boolean {
    const { brand, among } = this.#brand
    const { brands } = this.reader.vocabulary
    return !(among ?? [brand ?? ""]).some((name) => brands.known(name)?.key === key)
  }
}

export function addDoubt(entries: Entry[], doubt: Doubt): void {
  for (const entry of entries) entry.remarks = [...(entry.remarks ?? []), { doubt }]
}

/** For remarks that may be about a whole list. The surest come first. */
export function addDoubts(entries: Entry[], doubts: Doubt[]): void {
  const surest = doubts.toSorted((a, b) => Number(Boolean(a.ifFar)) - Number(Boolean(b.ifFar)))
  for (const doubt of surest.slice(0, MOST_ENDED)) addDoubt(entries, doubt)
}

/** Whether a new heading says anew all that an old one did. */
function isRestated(old: Heading, known: Heading): boolean {
  if (old.doubt || (old.categories && !known.categories)) return false
  return FACTS.every((fact) => !isLesser(old[fact]) || known[fact])
}
