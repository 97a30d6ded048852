import { afterEach, describe, expect, it, vi } from "vitest"
import { rememberOrder, storedOrders } from "./remembered"

function storageWith(text: string) {
  vi.stubGlobal("localStorage", { getItem: () => text, setItem: (_, next) => (text = next) })
}

afterEach(() => vi.unstubAllGlobals())

describe("a guest's remembered orders", () => {
  it.each([
    ['{"version":1,"tokens":["b",7,"a"]}', ["b", "a"]],
    ['{"version":2,"tokens":["a"]}', []],
    ['{"version":1,"tokens":"a"}', []],
    ["null", []],
  ])("read %s as %j", (text, tokens) => {
    storageWith(text)
    expect(storedOrders.get()).toEqual(tokens)
  })

  it("are the latest twenty, each once", () => {
    storageWith("")
    for (let order = 1; order <= 25; order++) rememberOrder(`token ${order}`)
    rememberOrder("token 25")
    expect(storedOrders.get()).toEqual(
      Array.from({ length: 20 }, (_, back) => `token ${25 - back}`),
    )
  })
})
