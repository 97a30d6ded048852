import type { Markup, SheetSummary } from "#contract/price-sheet"
import type { Term } from "#contract/taxonomy"
import type { PriceBook } from "../book"
import { inTurns } from "../in-turns"
import type { Entry } from "../read/entry"
import { Problem } from "../words/amounts"
import { Brands } from "../words/brands"
import { labelOf } from "../words/facts"
import { kinOf, planAdditions, type Extension } from "./additions"
import type { Plan } from "./change"
import { planCreations, type Creation } from "./creations"
import { draftOf, placeOf, skip, type Draft } from "./draft"
import { match, type Missing } from "./match"
import { Names } from "./names"
import { shelfFor, type Matches, type Shelf } from "./shelf"
import { planSpecs, type Mention } from "./specs"
import { planUpdates, type Update } from "./updates"
import { wishOf } from "./wish"

export interface Terms {
  kind: SheetSummary["kind"]
  markup: Markup | null
  category: Term
  matches: Matches
}

/** What applying these entries would do. `keys` are the rows' own, for matching them by hand. */
export async function planSheet(
  entries: Entry[],
  { kind, markup, category, matches }: Terms,
  book: PriceBook,
): Promise<Plan & { keys: string[] }> {
  const brands = new Brands(book.brands)
  const wishes = await inTurns(entries, (entry) => wishOf(entry, brands, markup))
  const shelf = await shelfFor(wishes, await Names.of(book.products, brands), matches, book)

  const drafts: Draft[] = []
  const updates: Update[] = []
  const missing: (Draft & Missing)[] = []
  await inTurns(wishes, (wish) => {
    const found = match(wish, shelf)
    const isKnown = "items" in found || shelf.leads.get(wish)?.some(({ reading }) => !reading.tail)
    if (wish.entry.maybeChatter && !isKnown) return
    const draft = draftOf(wish, drafts.length)
    drafts.push(draft)
    if ("items" in found) updates.push({ ...draft, ...found })
    else if (wish.problem) skip(draft, wish.problem)
    else if (found instanceof Problem) skip(draft, found)
    else if (kind === "file") missing.push({ ...draft, ...found })
    else skip(draft, notInShop(draft, kind))
  })

  const { extensions, creations } = sortMissing(missing, shelf)
  const changes = [
    ...planUpdates(updates, shelf.names),
    ...planAdditions(extensions, shelf),
    ...(await planSpecs(mentionsIn([...updates, ...extensions]), book)),
    ...(await planCreations(creations, { book, brands, category })),
  ]
  return { rows: drafts.map(({ row }) => row), keys: drafts.map(({ wish }) => wish.key), changes }
}

function mentionsIn(drafts: (Update | Extension)[]): Mention[] {
  return drafts.flatMap((draft) => {
    const [item] = "items" in draft ? draft.items : draft.kin
    return item ? { draft, product_id: item.product_id } : []
  })
}

function notInShop({ row }: Draft, kind: Terms["kind"]): Problem {
  return kind === "by_hand"
    ? new Problem("This is no longer in the shop.")
    : new Problem(
        `The shop has no ${row.title}. A pasted list changes prices, and adds nothing.`,
        true,
      )
}

function sortMissing(
  missing: (Draft & Missing)[],
  shelf: Shelf,
): { extensions: Extension[]; creations: Creation[] } {
  const extensions: Extension[] = []
  const creations: Creation[] = []
  const skus = new Map<string | undefined, Draft>()
  for (const { lead, ...draft } of missing) {
    const { wish } = draft
    const sku = wish.entry.cells.sku?.toLowerCase()
    const holder = skus.get(sku) ?? draft
    if (sku) skus.set(sku, holder)
    const kin = lead ? kinOf(draft, lead, shelf) : []
    const reading = lead?.reading ?? wish.readings[0]

    if (wish.price === undefined || !reading) {
      skip(
        draft,
        new Problem("The shop doesn't have this, and the row gives no price for it.", true),
      )
    } else if (holder.wish.key !== wish.key) {
      skip(draft, new Problem(`Its SKU is also that of ${placeOf(holder)}.`))
    } else if (kin instanceof Problem) {
      skip(draft, kin)
    } else if (kin.length > 0) {
      extensions.push({ ...draft, reading, kin })
    } else if (lead && !labelOf(wish.facts)) {
      skip(draft, new Problem(`The shop's ${lead.products[0]?.title} has no variant yet.`))
    } else {
      const name = lead ? `${lead.products[0]?.title} ${labelOf(wish.facts)}` : reading.name
      creations.push({ ...draft, reading: { ...reading, name } })
    }
  }
  return { extensions, creations }
}
