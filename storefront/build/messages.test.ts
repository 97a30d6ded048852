import { expect, test } from "vitest"
import english from "../../contract/languages/en.json"
import urdu from "../../contract/languages/ur.json"
import { readMessages, untranslated } from "./messages.mts"

test("both catalogues have the source's messages and no others, as `npx lingui extract --clean` leaves them", async () => {
  const messages = (await readMessages()).sort()

  expect([Object.keys(english).sort(), Object.keys(urdu).sort()]).toEqual([messages, messages])
})

test("a message fails the build without its Urdu, or without one of its placeholders", () => {
  const catalogue = { Empty: "", "Lost {name}": "گم", "{a} and {b}": "{b} اور {a}" }

  expect(untranslated(["Absent", ...Object.keys(catalogue)], catalogue)).toEqual([
    "Absent",
    "Empty",
    "Lost {name}",
  ])
})
