import * as fc from "fast-check"
import { expect, test } from "vitest"
import { freeHandle, handleFor, MAX_HANDLE_LENGTH } from "./handle"

test.each([
  ["Galaxy S24", "galaxy-s24"],
  ["Galaxy S24+", "galaxy-s24-plus"],
  ["  Redmi Note 13 Pro+ 5G (8/256) ", "redmi-note-13-pro-plus-5g-8-256"],
  ["Cases & Covers", "cases-and-covers"],
  ["Men’s Café™ Watch", "mens-cafe-watch"],
  ["\u200fآئی فون ۱۵", "آئی-فون-15"],
  ["مُوبائل کـور", "موبائل-کور"],
  ["🔥 +++ 🔥", "item"],
])("%s has the handle %s", (name, handle) => {
  expect(handleFor(name)).toBe(handle)
})

test("any name gives a short handle that Medusa takes", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 200, size: "max" }), (name) => {
      const handle = handleFor(name)
      expect(handle).toMatch(/^[\p{Ll}\p{Lo}\p{Lm}\p{N}]+(-[\p{Ll}\p{Lo}\p{Lm}\p{N}]+)*$/u)
      expect(Array.from(handle).length).toBeLessThanOrEqual(MAX_HANDLE_LENGTH)
    }),
    { seed: 5 },
  )
})

test("a handle that is taken gets the first free number", () => {
  expect(freeHandle("cover", ["cover-2"])).toBe("cover")
  expect(freeHandle("cover", ["cover", "cover-2", "cover-4"])).toBe("cover-3")
})
