import * as fc from "fast-check"
import { expect, test } from "vitest"
import { preview, unaccounted } from "../../../../backend/test/support/demo-sheets"

// Each `§` is a place where words can stand. An empty line is a place for a heading.
const LISTS = {
  "list.txt": `§
Assalam o Alaikum § rates 31 Dec §
§
*§ Samsung §*
§
§ A15 § 6/128 § 44,500 §
S24 8/128 § 221000 §, § 8/256 § 241000 §
§
*§ Itel §*
S24 §
§
§ 8/128 § 28500 §
§ 8/256 § 32500
§
*iPhone §*
15 § 128 276000 §
§
*§ Non PTA §*
§
15 Pro Max § 256 § 312000 §
§
*§ Covers §*
Leather § Wallet Cover § 3300
§
Thank you §`,
  "rates.csv": `§,,,,
Rates § 31 Dec,,,,§
§ Brand,Model §,Memory §,§ Price,Remarks §
Samsung §,§ A15 §,6/128 §,44500 §,§
,S24 §,8/128,§ 221000,available §
,§,8/256 §,241000,§
§,,,,
§ Itel,S24 §,§ 8/128,28500,§
§ Non PTA §,,,,
Apple §,15 Pro Max §,256,312000 §,§
,§,,,
Total §,,,847000,`,
}

const madeUp = fc.string({ unit: fc.constantFrom(..."bfqvxzaeiou"), minLength: 4, maxLength: 9 })
const ofTheTrade = fc.constantFrom(
  ...["JV", "CPID", "kit", "sim lock", "Dubai lot", "bypass", "grade B", "dot wala", "panel"],
  ...["qist", "پیچ", "چائنہ", "waterpack", "VIP", "no box", "(zarbaf)", "10/10", "🇦🇪"],
)
const words = fc.array(fc.oneof(madeUp, ofTheTrade), { minLength: 1, maxLength: 2 })

function filled(template: string, insertions: [place: number, words: string[]][]) {
  let place = 0
  return template
    .replaceAll("§", () => {
      const own = place++
      return insertions.flatMap(([at, some]) => (at === own ? some : [])).join(" ")
    })
    .replace(/\* +| +\*/g, "*")
}

/** Every price that applying would set, with the variant or the new product that gets it. */
function pricesIn({ changes }) {
  return changes.map(({ change }) => `${change.variant_id ?? JSON.stringify(change)} ${change.to}`)
}

/** A question about a column holds back the whole file. */
const previewOrQuestion = (text, name) =>
  preview(text, name).catch((error) => (error.candidates ? undefined : Promise.reject(error)))

test.each(Object.entries(LISTS))(
  "unknown words anywhere in %s give the clean prices or none, and no line is lost",
  async (name, template) => {
    const clean = await preview(filled(template, []), name)
    const right = pricesIn(clean)
    const places = template.split("§").length - 1
    expect(clean.rows.filter(({ action }) => action !== "update")).toEqual([])
    let held = 0

    async function check(insertions) {
      const text = filled(template, insertions)
      const sheet = await previewOrQuestion(text, name)
      if (!sheet) return
      expect(right, text).toEqual(expect.arrayContaining(pricesIn(sheet)))
      expect(unaccounted(text, sheet), text).toEqual([])
      if (pricesIn(sheet).length < right.length) held++
    }

    const numRuns = process.env.TEST_ALL ? 12 : 3
    for (let place = 0; place < places; place++) {
      await fc.assert(
        fc.asyncProperty(words, (some) => check([[place, some]])),
        { seed: place, numRuns },
      )
    }
    const several = fc.array(fc.tuple(fc.nat(places - 1), words), { minLength: 2, maxLength: 4 })
    await fc.assert(fc.asyncProperty(several, check), { seed: 1, numRuns: 30 * numRuns })
    expect(held).toBeGreaterThan(places)
  },
)
