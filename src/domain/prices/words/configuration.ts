import { keyOf, memoize, trimEdges } from "./text"

export interface Configuration {
  ram?: string
  storage?: string
}

/** A way to cut a configuration out of a name. */
export interface Cut extends Configuration {
  before: string
  after: string
}

const RAM = "(?<ram>1[0268]|24|32|[1-468])"
const STORAGE = "(?<storage>[124] ?tb|(?:1024|512|256|128|64|32|16)(?: ?gb?)?)"
const ROM = "(?: ?(?:rom|storage))?"
const UNIT = "(?: ?gb(?: ?ram)?| ?ram)"
// "12+ 256GB" is a model and its storage. "8+8/256" is 8GB of RAM, and 8GB borrowed from storage.
const SIGN = String.raw`(?:(?:\+\d{1,2}(?:gb)?)? ?[/\\|] ?|\+| \+ ?|-)`

/** The surest first. */
const SHAPES = [
  `${RAM}(?:${UNIT}(?:${SIGN}|[ ,+&-]*)|${SIGN})${STORAGE}${ROM}`,
  // The 16 of "iPhone 16 32GB" is no storage.
  `${STORAGE}${ROM}(?: ?[/+] ?|(?<!16)[ ,]+(?=\\d+${UNIT}))${RAM}${UNIT}?`,
  `(?<ram>\\d{1,2})(?: ?gb)? ?ram`,
  `(?<ram>12|[1-468]) ?gb`,
  `(?<storage>\\d{1,4} ?[gt]b)${ROM}`,
  `(?<storage>512|256|128|64)`,
  `(?<=\\d.* )${RAM} ${STORAGE}`,
].map((shape) => new RegExp(`(?<![\\p{L}\\d.])${shape}(?![\\p{L}\\d]|[.,]\\d{3}|\\.\\d)`, "iu"))

/** `8`, `8 gb` and `8G` are `8GB`. What is no capacity gives `undefined`. */
export function capacityIn(typed: string): string | undefined {
  const [, size, unit = "G"] =
    /^(\d{1,4}(?:\.\d)??)(?:\.0+)? ?(?:([mgt])b?)?(?: ?r[ao]m)?$/i.exec(typed) ?? []
  return size && `${size}${unit.toUpperCase()}B`
}

function gigabytesIn(capacity: string): number {
  return (
    parseFloat(capacity) * (capacity.endsWith("TB") ? 1024 : capacity.endsWith("MB") ? 1 / 1024 : 1)
  )
}

const MOST_RAM_GB = 64

/** Why no phone would have this configuration. */
export function oddityIn({ ram, storage }: Configuration): string | undefined {
  const [ramSize, storageSize] = [ram, storage].map((each) => each && capacityIn(each))
  if (ram && !ramSize) return `"${ram}" is no size of RAM. Write it as in 8GB.`
  if (storage && !storageSize) return `"${storage}" is no size of storage. Write it as in 256GB.`
  const stored = storageSize ? gigabytesIn(storageSize) : MOST_RAM_GB
  if (ramSize && gigabytesIn(ramSize) > stored) {
    return `A RAM of ${ram} is too much. Are the RAM and the storage swapped?`
  }
  const isUsual = Number.isInteger(Math.log2(stored)) || (stored > 100 && stored % 10 === 0)
  return isUsual ? undefined : `${storage} is no usual size of storage.`
}

export function isSameCapacity(a: string, b: string): boolean {
  const key = (capacity: string): string => keyOf(capacity).replace(/^1024gb$/, "1tb")
  return a === b || key(a) === key(b)
}

/** Every way to read a configuration in the text, the likeliest first. */
export const cutsIn = memoize((text): Cut[] =>
  SHAPES.flatMap((shape) => {
    const found = shape.exec(text)
    if (!found) return []
    const { ram, storage } = found.groups ?? {}
    return {
      before: trimEdges(text.slice(0, found.index)),
      after: trimEdges(text.slice(found.index + found[0].length).replace(/[()[\]]/g, " ")),
      ram: ram && capacityIn(ram),
      storage: storage && capacityIn(storage),
    }
  }),
)

/** The configuration in these words, in one spelling: `8GB/256GB`. Empty if they have none. */
export function sizeIn(words: string): string {
  const [cut] = cutsIn(words)
  return [cut?.ram, cut?.storage].filter(Boolean).join("/")
}
