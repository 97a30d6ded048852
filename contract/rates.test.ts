import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { RATES } from "./rates"

test("the limits by address are those that the manual promises", () => {
  const manual = readFileSync(`${import.meta.dirname}/../docs/operator/running.md`, "utf8")
  const rows = manual.matchAll(/^\| `([\w-]+)` +\|.*\| ([\d,]+) in (\d+) minutes +\|$/gm)
  const promised = Array.from(rows, ([, name, count, minutes]) => [
    name,
    { count: Number(count.replace(",", "")), minutes: Number(minutes) },
  ])
  expect(RATES).toEqual(Object.fromEntries(promised))
})
