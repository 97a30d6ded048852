import { cutsIn, sizeIn } from "../words/configuration"
import { hasLesser, takeFacts } from "../words/facts"
import { has, phrase } from "../words/key"
import type { Entry } from "./entry"

const CORRECTION = phrase(
  "sorry|correct(?:ion|ed)?|mistake|typo|wrong|instead|cancel(?:led)?|ignore|gh?al[ae]?ti?|غلط",
)

/** A price, among at least five words in a row. */
const PRICED_SENTENCE = /^(?=.*\d[\d,]{3})(?:.*? )?(?:\p{L}{2,}[,.]? (?:[\d,]+ )?){4}\p{L}/u

const MOST_READ = 20

function modelNumbersIn(text: string): string[] {
  return (cutsIn(text)[0]?.before ?? text).match(/(?<![\d,.])\d{1,3}(?![\dk]|[,.]\d)/g) ?? []
}

/** "Sorry, A16 is 48800" further down a chat puts the earlier price of that model in doubt. */
export function holdCorrected(entries: Entry[], lines: { line: number; words: string }[]): void {
  const corrections = lines.filter(
    ({ words }) =>
      has(words, CORRECTION) ||
      (PRICED_SENTENCE.test(words) && cutsIn(words)[0]?.ram && !hasLesser(takeFacts(words).facts)),
  )
  for (const { line, words } of corrections.slice(-MOST_READ)) {
    const numbers = modelNumbersIn(words)
    const earlier = entries.filter((entry) => entry.line < line)
    const isNamed = ({ cells: { model = "" } }: Entry): boolean =>
      modelNumbersIn(model).some((number) => numbers.includes(number)) &&
      sizeIn(model).endsWith(sizeIn(model) && sizeIn(words))
    const isOfLast = numbers.length === 0 && has(words, CORRECTION) && /\d{3}|\dk/i.test(words)
    for (const entry of isOfLast ? earlier.slice(-1) : earlier.filter(isNamed)) {
      entry.problem ??= `Line ${line} seems to correct this price. Change it in the list, or in the table.`
    }
  }
}
