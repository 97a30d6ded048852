import type { Markup, SheetSummary } from "#contract/price-sheet"
import type { Term } from "#contract/taxonomy"
import type { Item, PriceBook } from "../book"
import { inTurns } from "../in-turns"
import { ownId, type Entry } from "../list/entry"
import { Problem } from "../words/amounts"
import { planAdditions, type Extension } from "./additions"
import type { Plan } from "./change"
import { planCreations } from "./creations"
import { Questions, type SheetAnswers } from "./doubts"
import { draftOf, skip, type Draft } from "./draft"
import { holdDisagreeing, planDetails, readEdits } from "./edits"
import { match, type Found, type Missing } from "./match"
import { sortMissing } from "./missing"
import type { Names } from "./names"
import { withFacts } from "./narrow"
import { shelfFor, type Matches, type Shelf } from "./shelf"
import { planSpecs, type Mention } from "./specs"
import { planUpdates, type Update } from "./updates"
import { wishOf, type Wish } from "./wish"

export interface Terms {
  kind: SheetSummary["kind"]
  markup: Markup | null
  category: Term
  matches: Matches
  answers: SheetAnswers
}

const GONE = new Problem("This is no longer in the shop.")

/** What applying these entries would do. `keys` are the rows' own, for matching them by hand. */
export async function planSheet(
  entries: Entry[],
  { kind, markup, category, matches, answers }: Terms,
  book: PriceBook,
  names: Names,
): Promise<Plan & { keys: string[] }> {
  const { vocabulary } = names
  const wishes = await inTurns(entries, (entry) => wishOf(entry, { vocabulary, markup, answers }))
  const shelf = await shelfFor(wishes, names, matches, book)
  const matched = await inTurns([...wishes.entries()], ([at, wish]) => ({
    draft: draftOf(wish, at),
    found: match(wish, shelf),
  }))
  const questions = new Questions(
    matched.map(({ draft: { wish }, found }) => ({
      asked: wish.asked,
      price: wish.price,
      like: itemLike(wish, found, shelf),
    })),
  )

  const isKnown = (entry: Entry): boolean => shelf.byId.has(ownId(entry) ?? "")
  // An export rebuilds a shop that has none of its variants. Its own shop has deleted the rest.
  const isOwn = kind === "by_hand" || entries.some(isKnown)
  const updates: Update[] = []
  const missing: (Draft & Missing)[] = []
  await inTurns(matched, ({ draft, found }) => {
    const held = questions.hold(draft.wish.asked, draft.row)
    const { entry } = draft.wish
    if (held) skip(draft, held)
    else if (isOwn && ownId(entry) && !isKnown(entry)) skip(draft, GONE)
    else if ("items" in found) updates.push({ ...draft, ...found })
    else if (draft.wish.problem) skip(draft, draft.wish.problem)
    else if (found instanceof Problem) skip(draft, found)
    else missing.push({ ...draft, ...found })
  })

  const exported = updates.filter(({ wish }) => isKnown(wish.entry))
  const edits = kind === "by_hand" ? [] : readEdits(exported, shelf, markup)
  holdDisagreeing(edits)
  const { extensions, creations } = await sortMissing(missing, shelf, {
    ...{ kind, category, brands: book.brands },
    hasUpdates: updates.length > 0,
    hasModels: entries.some(({ cells }) => /\d/.test(cells.model ?? "")),
  })
  const changes = [
    ...planUpdates(updates, names),
    ...planDetails(edits, shelf),
    ...planAdditions(extensions, shelf),
    ...(await planSpecs(mentionsIn([...updates, ...extensions]), book)),
    ...(await planCreations(creations, { book, vocabulary, category })),
  ]
  const rows = matched.map(({ draft }) => draft.row)
  return { rows, keys: wishes.map(({ key }) => key), changes, questions: questions.all }
}

/** The variant that the row would reprice. For a new one, the product's cheapest if that is dearer. */
function itemLike(
  { price = 0, facts }: Wish,
  found: Found | Missing | Problem,
  shelf: Shelf,
): Item | undefined {
  if ("items" in found) return found.items[0]
  const products = found instanceof Problem ? [] : (found.lead?.products ?? [])
  const kin = withFacts(
    products.flatMap(({ id }) => shelf.byProduct.get(id) ?? []),
    facts,
  )
  const [cheapest] =
    kin instanceof Problem ? [] : kin.toSorted((a, b) => (a.price ?? 0) - (b.price ?? 0))
  return price < (cheapest?.price ?? 0) ? cheapest : undefined
}

function mentionsIn(drafts: (Update | Extension)[]): Mention[] {
  return drafts.flatMap((draft) => {
    const [item] = "items" in draft ? draft.items : draft.kin
    return item ? { draft, product_id: item.product_id } : []
  })
}
