import { describe, expect, it } from "vitest"
import { readView, viewAddress, viewFilter } from "./desk-view"

const viewAt = (address: string) => readView(new URL(address, "http://localhost").searchParams)

describe("the desk's address", () => {
  it("carries the state, the search and the page", () => {
    const view = { tab: "unpaid", search: "#12 & علی", page: 3 } as const
    expect(viewAt(viewAddress(view))).toEqual(view)
  })

  it.each(["", "?state=toString&page=0", "?page=1e9", "?page=-2&search=%20"])(
    "shows the new orders for %j",
    (query) => expect(viewAt(query)).toEqual({ tab: "new", search: "", page: 1 }),
  )

  it("searches every state", () => {
    expect(viewFilter(viewAt("?state=cancelled&search=Ali"))).toEqual({ q: "Ali" })
  })
})
