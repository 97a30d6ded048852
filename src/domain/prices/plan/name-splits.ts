import { cutsIn, isSameCapacity, type Configuration, type Cut } from "../words/configuration"
import { trimEdges } from "../words/text"

/** One way to take a row's words apart. */
export interface NameSplit extends Configuration {
  name: string
  color?: string
  /** From the column of configurations, such as `2 m`. */
  variant?: string
  /** The end of the name. It has to be a colour or an option's value that the product has. */
  tail?: string
  /** The tail came after the configuration, and so is no part of a longer model's name. */
  tailIsRemark?: boolean
  /** The name has one configuration, and the columns another. */
  clashes?: boolean
}

/** What some words of a name can be. */
export interface WordTests {
  isModel(name: string): boolean
  isColor(words: string): boolean
  /** Such as "available": after a configuration they can be dropped. */
  isRemark(words: string): boolean
}

const LONGEST_TAIL = 4

/** The first reading is what a new product would be made from. */
export function splitName(
  text: string,
  given: Omit<NameSplit, "name">,
  tests: WordTests,
): NameSplit[] {
  const whole = { ...given, name: text }
  const cuts = cutsIn(text)
    .filter(({ before }) => tests.isModel(before))
    .map((cut) => (cut.after && tests.isRemark(cut.after) ? { ...cut, after: "" } : cut))
  const fromCuts = cuts.flatMap((cut) => splitAtCut(cut, given, tests))
  const [first] = cuts
  // In "Kingston 128GB Card" the capacity is part of the name.
  const isInside = first?.after && !(first.ram && first.storage) && !tests.isColor(first.after)
  const readings = isInside ? [whole, ...fromCuts] : [...fromCuts, whole]
  const tails = [whole, ...fromCuts.filter(({ tail }) => !tail)].flatMap(withTails)
  return [...readings, ...tails].filter(({ name }) => tests.isModel(name))
}

function splitAtCut(cut: Cut, given: Omit<NameSplit, "name">, tests: WordTests): NameSplit[] {
  const { before, after } = cut
  const differs = (field: keyof Configuration): boolean =>
    Boolean(cut[field] && given[field] && !isSameCapacity(cut[field], given[field]))
  const reading = {
    ...given,
    name: before,
    ram: given.ram ?? cut.ram,
    storage: given.storage ?? cut.storage,
    clashes: differs("ram") || differs("storage"),
  }
  if (!after) return [reading]
  const joined = { ...reading, name: `${before} ${after}` }
  if (/^[45]g$/i.test(after)) return [joined]
  if (tests.isColor(after) && !given.color) return [{ ...reading, color: after }, joined]
  return [joined, { ...reading, tail: after, tailIsRemark: true }]
}

function withTails(reading: NameSplit): NameSplit[] {
  const words = reading.name.split(" ")
  return Array.from({ length: Math.min(LONGEST_TAIL, words.length - 1) }, (_, at) => ({
    ...reading,
    name: trimEdges(words.slice(0, -at - 1).join(" ")),
    tail: words.slice(-at - 1).join(" "),
  }))
}
