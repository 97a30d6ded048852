import type { Place, SheetReading, Unread } from "#contract/price-sheet"
import { ownId, type Entry } from "../list/entry"
import { HEADERS } from "../list/headers"
import type { Plan } from "./change"

/** In a distributor's sheet, these are read only for what it adds. */
const FOR_NEW = ["warranty", "sold_out", "hidden"] as const

function placeKey({ tab, line, column }: Place): string {
  return [tab, line, column].join("\n")
}

/** Words that staff have explained are used, and those that they have not are not. */
export function readingOf(
  { unread, headings }: Omit<SheetReading, "questions">,
  entries: Entry[],
  { rows, questions }: Plan,
): SheetReading {
  const asked = new Set(questions.map(placeKey))
  const open = questions.flatMap(({ tab, line, column, text, answer }) =>
    answer ? [] : { tab, line, column, text, reason: "It is not understood." },
  )
  const answered = questions.flatMap(({ tab, line, column, text, answer }) =>
    answer ? { tab, line, column, text, meaning: "As you answered" } : [],
  )
  const old = entries.filter((entry, at) => !ownId(entry) && rows[at]?.action !== "create")
  const idle = FOR_NEW.filter((field) => old.some(({ cells }) => cells[field])).map((field) => {
    const [column] = HEADERS[field]
    return {
      column,
      text: column,
      reason: "Only what is new takes this from a sheet that isn't the shop's export.",
    }
  })
  const ids = old.find(({ cells }) => cells.id ?? cells.handle) && {
    text: "ID",
    reason: "These are not the shop's.",
  }
  const all: Unread[] = [
    ...unread.filter((each) => each.reason ?? !asked.has(placeKey(each))),
    ...open,
    ...idle,
    ...(ids ? [ids] : []),
  ]
  return { unread: inOrder(all), headings: inOrder([...headings, ...answered]), questions }
}

/** Each once, by tab and line. */
function inOrder<Item extends Unread>(items: Item[]): Item[] {
  const once = new Map(items.map((item) => [`${placeKey(item)}\n${item.text}`, item]))
  return [...Map.groupBy(once.values(), ({ tab }) => tab).values()].flatMap((ofTab) =>
    ofTab.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  )
}
