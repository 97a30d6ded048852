import { expect, test } from "vitest"
import { DAY_MS } from "#contract/time"
import { changesOf, dropOf, historyOf } from "./history"

const NOW = Date.UTC(2027, 0, 1)
const MINUTE = 1 / 24 / 60

const UNDONE = { source: "sheet", undone: true }
const UNDO = { source: "undo" }

/** Each is how many days ago it was set, and the price. */
const records = (...changes) =>
  changes.map(([days, price, facts]) => ({
    at: new Date(NOW - Math.round(days * DAY_MS)),
    price,
    shown: true,
    ...facts,
  }))

const prices = (...changes) => historyOf(records(...changes), NOW).points.map(({ price }) => price)
const isLowest = (...changes) => historyOf(records(...changes), NOW).lowest_in_30_days
const drop = (...changes) => dropOf(records(...changes), NOW)

test("a price that lasted 59 minutes is a slip, and one that lasted an hour is not", () => {
  expect(prices([9, 100], [2, 10], [2 - 59 * MINUTE, 100])).toEqual([100])
  expect(prices([9, 100], [2, 10], [2 - 60 * MINUTE, 100])).toEqual([100, 10, 100])
})

test("an undone sheet leaves neither a low nor a drop, however long it stood", () => {
  expect(prices([9, 100], [5, 50, UNDONE], [1, 100, UNDO])).toEqual([100])
  expect(drop([9, 100], [5, 200, UNDONE], [1, 100, UNDO])).toBeUndefined()
})

test("undoing the later of two sheets keeps the earlier, until that is undone too", () => {
  const later = [
    [6, 80, UNDONE],
    [4, 90, UNDO],
  ]

  expect(prices([9, 100], [8, 90], ...later, [2, 95])).toEqual([100, 90, 95])
  expect(prices([9, 100], [8, 90, UNDONE], ...later, [2, 100, UNDO])).toEqual([100])
})

test("today's price always counts, and one that shoppers never saw doesn't", () => {
  const changes = records([9, 150, { shown: false }], [5, 100], [0, 90, UNDONE])

  expect(changesOf(changes).map(({ omitted }) => omitted)).toEqual(["hidden", null, null])
})

test("the chart begins with the price that held 90 days ago", () => {
  expect(prices([200, 130], [100, 120], [89, 110], [1, 100])).toEqual([120, 110, 100])
})

test.each([
  [
    "it has fallen",
    true,
    [
      [31, 100],
      [2, 90],
    ],
  ],
  [
    "it is back at the month's low",
    true,
    [
      [31, 90],
      [9, 100],
      [2, 90],
    ],
  ],
  [
    "a lower price ended before the month",
    true,
    [
      [60, 50],
      [31, 100],
      [2, 90],
    ],
  ],
  [
    "a lower price was a slip",
    true,
    [
      [31, 100],
      [2, 9],
      [2 - MINUTE, 90],
    ],
  ],
  [
    "a lower price held as the month began",
    false,
    [
      [60, 50],
      [29, 100],
      [2, 90],
    ],
  ],
  [
    "it hasn't changed in the month",
    false,
    [
      [60, 100],
      [31, 90],
    ],
  ],
  [
    "the history is shorter than a month",
    false,
    [
      [29, 100],
      [2, 90],
    ],
  ],
  [
    "a higher price was a slip",
    false,
    [
      [31, 100],
      [2, 900],
      [2 - MINUTE, 100],
    ],
  ],
])("lowest in 30 days, when %s: %s", (_, expected, changes) => {
  expect(isLowest(...changes)).toBe(expected)
})

test("a drop is today's price, lower than the one before it and under 14 days old", () => {
  expect(drop([40, 120], [20, 100], [13, 90])).toMatchObject({ price: 90, was: 100 })
  expect(drop([40, 100], [15, 90])).toBeUndefined()
  expect(drop([40, 100], [5, 80], [2, 90])).toBeUndefined()
})
