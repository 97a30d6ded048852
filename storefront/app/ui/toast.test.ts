import { expect, test } from "vitest"
import { describeFailure } from "./toast"

test.each([
  [400, "Choose a brand."],
  [500, "An unexpected error occurred"],
  [503, "The shop can't be reached. Check your connection and try again."],
  [undefined, "The shop can't be reached. Check your connection and try again."],
])("a call that ended with the status %s is told as: %s", (status, told) => {
  expect(describeFailure(Object.assign(new Error("Choose a brand."), { status }))).toBe(told)
})
