import type { IndexEntry } from "../row"
import type { SearchIndex } from "../search"
import { wordsOf } from "../search-words"

export interface Capacity {
  kind: "ram" | "storage"
  /** As in `8GB`. */
  size: string
}

const STORAGE = String.raw`(?:32|64|128|256|512)(?: ?gb)?|[12] ?tb`
const BOTH = new RegExp(
  String.raw`(?<![\p{L}\d])(\d{1,2}) ?(gb)?(?: ?([/+]) ?| )(${STORAGE})\b`,
  "gu",
)
const ONE =
  /(?<![\p{L}\d])(?:(\d+) ?(gb|tb)(?: ?(ram|rom|storage|memory))?|(\d+) ?ram|ram (\d+)(?: ?gb)?)\b/gu
const BARE = /(?<![\p{L}\d])(?<!under |below )(64|128|256|512)(?![\p{L}\d,.]| mp| k\b)/gu
const MOST_RAM = 24

/** Takes RAM and storage out of lower-case text, as in "8/256", "8 gb ram" or "128". */
export function takeCapacities(
  text: string,
  index: SearchIndex<IndexEntry>,
): { capacities: Capacity[]; rest: string } {
  const capacities: Capacity[] = []
  function take(kind: Capacity["kind"], number: string, unit = "gb"): string {
    capacities.push({ kind, size: `${number}${unit}`.toUpperCase() })
    return " "
  }
  const rest = text
    .replace(/جی ?بی/g, "gb")
    .replace(/ٹی ?بی/g, "tb")
    .replace(/(?<!\p{L})ریم(?!\p{L})/gu, "ram")
    .replace(
      BOTH,
      (_, first: string, gb?: string, sign?: string, storage = "", at = 0, all = "") => {
        const before = wordsOf(String(all).slice(0, Number(at))).at(-1) ?? ""
        // The 12 of "iphone 12 128" and the 8 of "pixel 8/256" are models.
        const isModel =
          !gb &&
          (before === "iphone" ||
            index.hasInTitle(`${before} ${first}`) ||
            (!sign && !/^[23468]$/.test(first)))
        return ` ${first}${isModel ? "" : "gb ram"} ${String(storage).replace(/\d$/, "$&gb")} `
      },
    )
    .replace(
      ONE,
      (_, number?: string, unit?: string, kind?: string, ram?: string, ramAfter?: string) => {
        if (!number) return take("ram", ram ?? ramAfter ?? "")
        const isRam = kind ? kind === "ram" : unit === "gb" && Number(number) <= MOST_RAM
        return take(isRam ? "ram" : "storage", number, unit)
      },
    )
    .replace(BARE, (number) => (index.hasInTitle(number) ? number : take("storage", number)))
  return { capacities, rest }
}
