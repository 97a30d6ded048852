import { hash } from "node:crypto"
import {
  STEEP_CHANGE,
  type SheetAnswer,
  type SheetQuestion,
  type SheetRow,
} from "#contract/price-sheet"
import type { Doubt, Heading, RawRow } from "../list/raw-row"
import type { LookupVariant } from "../lookup"
import { RowProblem } from "../words/amounts"
import { PHONES, type Categories } from "../words/categories"
import { lowerValueLabel, withoutCompanions } from "../words/facts"

/** By a question's key. */
export type SheetAnswers = Map<string, SheetAnswer>

export interface Asked extends Doubt {
  key: string
  /** What the rows are known to be already, such as `Non-PTA`. */
  under: string
  answer: SheetAnswer | null
}

/** All that is said of a row outside its name, with what staff have answered. */
export interface RowContext extends Omit<Heading, "doubt"> {
  asked: Asked[]
}

/** A non-PTA or a used phone costs this much less. A dealer's price of an accessory is lower still. */
const FAR_BELOW = { phone: 0.1, accessory: 0.5 }
const EXAMPLES = 3

export const MAX_QUESTION_KEY_LENGTH = 120

export function contextOf(
  entry: RawRow,
  answers: SheetAnswers,
  categories: Categories,
): RowContext {
  const context: RowContext = { asked: [] }
  for (const { doubt, ...statement } of [...(entry.headings ?? []), ...(entry.remarks ?? [])]) {
    Object.assign(context, statement.among && { brand: undefined }, statement)
    // "Fresh lot" needs no answer once a later title has said that the phones are used.
    if (!doubt || !withoutCompanions(doubt.words, context).trim()) continue
    const labels = [lowerValueLabel(context), categories.nameOf(context.categories ?? [])]
    const under = labels.filter(Boolean).join(", ")
    if (under && doubt.ifFar === "most") continue
    // "Ordinary" under a title is no answer for the same words under "Non-PTA".
    const key = questionKey(under ? `${doubt.words} under ${under.toLowerCase()}` : doubt.words)
    const answer = answers.get(key) ?? null
    context.asked.push({ ...doubt, key, under, answer })
    if (answer) Object.assign(context, meaningOf(answer))
  }
  return context
}

function questionKey(words: string): string {
  if (words.length <= MAX_QUESTION_KEY_LENGTH) return words
  return `${words.slice(0, MAX_QUESTION_KEY_LENGTH - 9).toWellFormed()} ${hash("sha1", words).slice(0, 8)}`
}

function meaningOf(answer: SheetAnswer): Heading {
  const [, kind = answer, name = ""] = /^(brand|category):(.*)$/.exec(answer) ?? []
  const meanings: Record<string, Heading> = {
    ordinary: { pta_status: undefined, condition: undefined, categories: [] },
    non_pta: { pta_status: "not_approved" },
    used: { condition: "used" },
    brand: { brand: name },
    category: { categories: name === PHONES ? [] : [name] },
  }
  return meanings[kind] ?? {}
}

interface QuestionedRow {
  asked: Asked[]
  price?: number
  /** The variant whose price its own is held against. */
  like?: LookupVariant
}

/** Works out which doubts have to be asked about, and which rows they hold back. */
export class Questions {
  readonly #byKey = new Map<string, SheetQuestion>()
  readonly #raised = new Set<string>()

  constructor(rows: QuestionedRow[]) {
    const tallies = new Map<string, { far: number; all: number }>()
    for (const { asked, price, like: item } of rows) {
      // The price of a row that is held anyway shows nothing about other words.
      if (!price || !item?.price || asked.some(({ ifFar, answer }) => !ifFar && !answer)) continue
      const below = item.storage || item.pta_status ? FAR_BELOW.phone : FAR_BELOW.accessory
      const isFar = price < item.price * (1 - below) || price > item.price * (1 + STEEP_CHANGE)
      for (const { key } of asked) {
        const { far = 0, all = 0 } = tallies.get(key) ?? {}
        tallies.set(key, { far: far + Number(isFar), all: all + 1 })
      }
    }
    for (const [key, { far, all }] of tallies) {
      if (far > 0) this.#raised.add(`any ${key}`)
      if (far > all / 2) this.#raised.add(`most ${key}`)
    }
  }

  get all(): SheetQuestion[] {
    return [...this.#byKey.values()]
  }

  /** Why the row is held back, if it is. */
  hold(asked: Asked[], row: SheetRow): RowProblem | undefined {
    const due = asked.filter(
      ({ key, ifFar, answer }) => answer || !ifFar || this.#raised.has(`${ifFar} ${key}`),
    )
    for (const { words, ifFar, under, ...own } of new Map(
      due.map((each) => [each.key, each]),
    ).values()) {
      const question = this.#byKey.get(own.key) ?? {
        ...own,
        ...(under && { under }),
        ...(ifFar && { far: true as const }),
        rows: 0,
        examples: [],
      }
      if (++question.rows <= EXAMPLES) question.examples.push(`${row.title} ${row.choice}`.trim())
      this.#byKey.set(own.key, question)
    }
    const skipped = due.find(({ answer }) => answer === "skip")
    if (skipped)
      return new RowProblem(`You chose to skip the rows that "${skipped.text}" is about.`)
    const unanswered = due.filter(({ answer }) => !answer)
    const open = unanswered.find(({ ifFar }) => !ifFar) ?? unanswered[0]
    if (!open) return undefined
    const words = `"${open.text}"${open.line ? ` on line ${open.line}` : ""}`
    return new RowProblem(
      open.ifFar
        ? `Held: prices near ${words} are far from the shop's, so those words may be about this row.`
        : `Held until you say what ${words} means for it.`,
    )
  }
}
