import { hash } from "node:crypto"
import type { Brand } from "../words/brands"
import { PHONES } from "../words/categories"
import { FACTS, hasLowerValue, lowersValue, type Facts } from "../words/facts"
import { has, keyOf } from "../words/text"
import { warns, type Statement } from "../words/vocabulary"
import {
  ABOVE,
  brandsOf,
  closingDoubt,
  doubtAbout,
  HINTS,
  isProse,
  isStyled,
  isUnsure,
  isWordy,
  meaningOf,
  namesGoods,
  statementOf,
  type Line,
  type ReadContext,
} from "./lines"
import type { Doubt, Heading, RawRow } from "./raw-row"

/** How far a heading reaches. One ends those before it that reach no further than itself. */
const REACH = { tab: 0, list: 1, brand: 2, model: 3 }

interface ActiveHeading {
  heading: Heading
  line: Line
  reach: number
}

/** A heading since the last row. What follows it shows how far it reaches. */
interface PendingHeading {
  line: Line
  statement: Statement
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
  #appMetadata: ActiveHeading[] = []
  #pending: PendingHeading[] = []
  /** Headings that seem to have ended, and remarks that seem to be no headings. */
  #ended: ActiveHeading[] = []
  #hints: Doubt[] = []
  /** The latest heading's words. */
  #section = ""
  /** All rows so far, and where those since the latest heading, "above" and sentence begin. */
  #rows: RawRow[] = []
  #blockAt = 0
  #aboveAt = 0
  #proseAt = 0
  #current?: Heading[]

  constructor(private readonly context: ReadContext) {}

  /** For a table that begins beside this one. */
  fork(): Headings {
    const fork = new Headings(this.context)
    fork.#brand = this.#brand
    fork.#appMetadata = [...this.#appMetadata]
    return fork
  }

  /** The facts that hold just now. */
  get facts(): Facts {
    const all = [
      ...this.#appMetadata.map(({ heading }) => heading),
      ...this.#pending.map((w) => w.known),
    ]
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
    const statement = statementOf(this.context, line.text, this.facts, this.#rows.length === 0)
    const product = this.context.names.accessoryCalled(line.text)
    const { unknown, names, hasModel } = statement
    const isSeries = hasModel && /series/i.test(line.text)
    if (names.length > 0) this.#hint(doubtAbout(line, names, "most"))
    if (has(line.text, HINTS)) this.#hint(doubtAbout(line, [], "most"))

    if (product) {
      this.#product = { product: product.title }
      this.hint(line)
      this.context.usage.use(line, line.text, "The product of the lines below")
    } else if (hasModel && !isSeries && !(isStyled(line) && unknown.length > 0)) {
      this.mention(line, statement)
      this.context.usage.leave(line, line.text)
    } else if (isProse(line, statement, !this.#rows[0])) {
      // No list of words covers what people write. The prices show whether it mattered.
      const own = {
        ...statement,
        unknown: [],
        categories: [],
        ...(this.#rows[0] && { brands: [], facts: {} }),
      }
      if (unknown[0] || namesGoods(statement)) {
        this.#hint(doubtAbout(line, unknown, "any"))
        addDoubt(this.#rows.slice(this.#proseAt), doubtAbout(line, [], "most"))
        this.#proseAt = this.#rows.length
      }
      this.#take(line, own)
      return own
    } else {
      this.#take(line, statement)
    }
    return statement
  }

  #take(line: Line, statement: Statement): void {
    const lifts = hasLowerValue(this.facts) && !hasLowerValue({ ...this.facts, ...statement.facts })
    if ((statement.brands[0] ?? lifts) && this.#rows[0] && isWordy(line)) this.hint(line)
    if (statement.brands[0]) this.#changeBrand(line, statement)
    this.#wait(this.#pendingFor(line, statement))
  }

  /** A line that looks like a row and has no price. It may be a heading all the same. */
  mention(line: Line, statement = statementOf(this.context, line.text, this.facts)): void {
    const isOtherBrand = statement.brands.some((brand) => this.#isOtherBrand(brand))
    if (warns(statement))
      this.#wait({
        line,
        statement: { ...statement, brands: [] },
        known: {},
        doubt: doubtAbout(line),
      })
    else if (statement.unknown.length > 0 || statement.categories.length > 0 || isOtherBrand)
      this.hint(line)
  }

  /** Words that probably don't govern the rows below them. */
  hint(line: Line): void {
    this.#hint(doubtAbout(line, [], "any"))
  }

  /** A header has come, so the lines above it are titles. */
  endTitles(): void {
    this.#settle(
      this.#pending.some(({ statement }) => statement.brands.length > 0) ? REACH.brand : REACH.list,
    )
  }

  /** A model's name has come, on a row or on a line of its own. */
  startModel(brand: Brand | undefined): void {
    const hasBrand = Boolean(this.#brand.brand ?? this.#brand.among)
    const isOuter = !hasBrand || (brand !== undefined && this.#isOtherBrand(brand))
    this.#end(({ reach }) => reach === REACH.model)
    const isLesserList = isOuter && this.#pending.some(({ known }) => hasLowerValue(known))
    this.#settle(isLesserList ? REACH.list : REACH.brand)
  }

  /** Gives the row what holds for it. Call `startModel` first if it has a name of its own. */
  govern(entry: RawRow): RawRow {
    this.#settle(REACH.model)
    this.#current ??= [
      { ...this.#brand, ...this.#product },
      ...this.#appMetadata.map(({ heading }) => heading),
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
    return this.#pending.splice(0).flatMap(({ line, statement }) => {
      this.context.usage.leave(line, line.text)
      return closingDoubt(line, statement) ?? []
    })
  }

  #pendingFor(line: Line, statement: Statement): PendingHeading {
    const { facts, unknown, categories } = statement
    const inForce = this.#appMetadata.map(({ heading }) => heading)
    if (isUnsure(line, statement, Object.assign({}, ...inForce) as Facts)) {
      return { line, statement, known: {}, doubt: doubtAbout(line) }
    }

    // "Mobile rates" in a title doesn't shut out the earbuds further down.
    const isOfPhones = categories.includes(PHONES)
    const known = {
      ...facts,
      ...(namesGoods(statement) && !isOfPhones && { categories }),
      ...(isOfPhones && inForce.some((heading) => heading.categories) && { categories: [] }),
    }
    return { line, statement, known, doubt: unknown[0] ? doubtAbout(line, unknown) : undefined }
  }

  #wait(pending: PendingHeading): void {
    const { line, statement, known, doubt } = pending
    const meaning = meaningOf(this.context, statement)
    const says = Object.keys(known).length > 0
    if (!says && !doubt) {
      if (statement.brands.length > 0) this.context.usage.use(line, line.text, meaning)
      else if (line.line) this.context.usage.leave(line, line.text)
      return
    }
    if (statement.brands.length === 0) this.#lookBack(pending)
    const last = this.#pending[MOST_WAITING - 1]
    if (!last) return void this.#pending.push(pending)
    // A long run of such lines is asked about as one.
    const words = hash("sha1", `${last.doubt?.words} ${doubt?.words}`)
    last.known = { ...last.known, ...known }
    last.doubt = last.doubt && doubt ? { ...last.doubt, words } : (last.doubt ?? doubt)
    if (warns(statement)) last.statement = statement
    this.context.usage.leave(line, line.text)
  }

  /** A remark under some rows may be about them, and not about those that follow. */
  #lookBack(pending: PendingHeading): void {
    const { line, statement } = pending
    const isBracketed = /^\W*\(.*\)\W*$/.test(line.text)
    const last = this.#rows.at(-1)
    if (warns(statement) && has(line.text, ABOVE)) {
      addDoubt(this.#rows.slice(this.#aboveAt), doubtAbout(line))
      this.#aboveAt = this.#rows.length
    } else if (isBracketed && last && last.line + 1 === line.line) {
      pending.known = {}
      pending.doubt = doubtAbout(line)
      addDoubt([last], { ...pending.doubt, words: `${pending.doubt.words} below a row` })
    } else if (!isStyled(line) && this.#pending.length === 0) {
      const block = this.#rows.slice(this.#blockAt)
      const doubt = doubtAbout(line)
      const over = (rows: RawRow[], ifFar: Doubt["ifFar"]): void => {
        const words = `${doubt.words} below ${keyOf(rows[0]?.cells.model ?? "")}`
        addDoubt(rows, { ...doubt, words, ifFar })
      }
      over(block, "most")
      if (block.length > 1 && warns(statement)) over(block.slice(-1), "any")
    }
    this.#blockAt = this.#rows.length
  }

  #changeBrand(line: Line, statement: Statement): void {
    // With no rows between, the headings above a brand are over the brands after it too.
    this.#settle(REACH.list)
    const isSame = !statement.brands.some((brand) => this.#isOtherBrand(brand))
    const lesser = this.#appMetadata.find(
      ({ heading, reach }) => reach >= REACH.brand && hasLowerValue(heading),
    )
    this.#end(({ reach }) => reach >= REACH.brand)
    if (isSame && lesser && Object.keys(statement.facts).length === 0) {
      const doubt = doubtAbout(line)
      const words = `${doubt.words} after ${doubtAbout(lesser.line).words}`
      this.#appMetadata.push({ heading: { doubt: { ...doubt, words } }, line, reach: REACH.brand })
    }
    this.#brand = brandsOf(statement)
    this.#product = {}
    this.#section = doubtAbout(line).words
    this.#blockAt = this.#rows.length
    this.#brandAt = this.#rows.length
    this.#current = undefined
  }

  /** Puts the waiting headings in force. */
  #settle(reach: number): void {
    const pending = this.#pending.splice(0)
    const [first] = pending
    if (!first) return
    const known = Object.assign({}, ...pending.map((each) => each.known)) as Heading
    const endsOthers = Object.keys(known).length > 0
    this.#end((active) => active.reach >= reach && (endsOthers || Boolean(active.heading.doubt)))
    if (known.categories)
      this.#end(({ heading, reach }) => reach > REACH.tab && Boolean(heading.categories))
    if (known.categories) this.#product = {}
    // "Chargers" after Samsung's phones are not only Samsung's.
    if (known.categories?.[0] && this.#brandAt < this.#rows.length) this.#brand = {}
    this.#ended = this.#ended.filter(({ heading }) => !isRestated(heading, known))

    for (const { line, statement, known: own } of pending) {
      const meaning = meaningOf(this.context, statement)
      if (Object.keys(own).length > 0) this.context.usage.use(line, line.text, meaning)
      else this.context.usage.leave(line, line.text)
    }
    const doubts = pending.flatMap(({ doubt }) => doubt ?? [])
    const line = (pending.findLast((each) => hasLowerValue(each.known)) ?? first).line
    if (endsOthers) this.#appMetadata.push({ heading: known, line, reach })
    this.#appMetadata.push(...doubts.map((doubt) => ({ heading: { doubt }, line: doubt, reach })))
    this.#section = doubtAbout(first.line).words
    this.#current = undefined
  }

  #end(isOver: (active: ActiveHeading) => boolean): void {
    const over = this.#appMetadata.filter(isOver)
    if (over.length === 0) return
    const matters = ({ heading }: ActiveHeading): unknown =>
      heading.doubt ?? heading.categories?.[0] ?? hasLowerValue(heading)
    this.#appMetadata = this.#appMetadata.filter((active) => !over.includes(active))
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
    const { brands } = this.context.vocabulary
    return !(among ?? [brand ?? ""]).some((name) => brands.known(name)?.key === key)
  }
}

export function addDoubt(entries: RawRow[], doubt: Doubt): void {
  for (const entry of entries) entry.remarks = [...(entry.remarks ?? []), { doubt }]
}

/** For remarks that may be about a whole list. The surest come first. */
export function addDoubts(entries: RawRow[], doubts: Doubt[]): void {
  const surest = doubts.toSorted((a, b) => Number(Boolean(a.ifFar)) - Number(Boolean(b.ifFar)))
  for (const doubt of surest.slice(0, MOST_ENDED)) addDoubt(entries, doubt)
}

/** Whether a new heading says anew all that an old one did. */
function isRestated(old: Heading, known: Heading): boolean {
  if (old.doubt || (old.categories && !known.categories)) return false
  return FACTS.every((fact) => !lowersValue(old[fact]) || known[fact])
}
