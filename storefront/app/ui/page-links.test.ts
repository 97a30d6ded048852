import { expect, test } from "vitest"
import { pageNumbers } from "./page-links"

test.each([
  [1, 2, [1, 2]],
  [1, 11, [1, 2, null, 11]],
  [6, 11, [1, null, 5, 6, 7, null, 11]],
  [11, 11, [1, null, 10, 11]],
])("page %i of %i links to both ends and its neighbours", (current, last, expected) => {
  expect(pageNumbers(current, last)).toEqual(expected)
})
