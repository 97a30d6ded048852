import type { Item } from "../book"
import { Problem } from "../words/amounts"
import { isSameCapacity } from "../words/configuration"
import { FACTS, isLesser, labelOf, type Facts } from "../words/facts"
import { keyOf } from "../words/key"
import type { Reading } from "./readings"

/** Whether the words are the variant's colour, one of its other values, or all of them. */
export function isCalled({ others, color }: Item, words: string): boolean {
  const values = Object.values(others)
  const names = [...values, color ?? "", values.join(""), values.join("") + (color ?? "")]
  return names.some((name) => name && keyOf(name) === keyOf(words))
}

export function hasOptions({ others }: Item, options: Record<string, string> = {}): boolean {
  return Object.entries(options).every(([name, value]) =>
    Object.entries(others).some(
      (own) => keyOf(own[0]) === keyOf(name) && keyOf(own[1]) === keyOf(value),
    ),
  )
}

/**
 * Lists give an iPhone's RAM, and a colour for what comes in one, where the shop has no such
 * choice. `colors` are the shop's that the reading's colour, or else its tail, loosely names.
 */
export function fits(
  item: Item,
  { ram, storage, color, variant, tail }: Reading,
  colors: string[],
): boolean {
  const isOfColor = colors.includes(item.color ?? "")
  return (
    (!ram || (item.ram ? isSameCapacity(item.ram, ram) : Boolean(storage))) &&
    (!storage || isSameCapacity(item.storage ?? "", storage)) &&
    (!color || !item.color || keyOf(item.color) === keyOf(color) || isOfColor) &&
    (!variant || isCalled(item, variant)) &&
    (!tail || isCalled(item, tail) || (!color && isOfColor))
  )
}

/** A row that doesn't say "non-PTA" or "used" is never taken to mean such a phone. */
export function withFacts(items: Item[], facts: Facts): Item[] | Problem {
  let left = items
  for (const fact of FACTS) {
    const lesser = left.find((item) => isLesser(item[fact]))
    const isUnmarked = left.some((item) => !item[fact])
    if (!facts[fact] && lesser && !isUnmarked) {
      const label = labelOf({ [fact]: lesser[fact] })
      return new Problem(`The row doesn't say whether it is the shop's "${label}" one.`, true)
    }
    left = left.filter((item) =>
      isLesser(facts[fact]) ? item[fact] === facts[fact] : !isLesser(item[fact]),
    )
  }
  return left
}
