import { expect, test, vi } from "vitest"
import { createVersionedCache } from "./versioned-cache"

function setUp() {
  const shop: { version: string | null } = { version: "1" }
  const cached = createVersionedCache<string>({
    readVersion: () => shop.version,
    maxSize: 100,
    sizeOf: (page) => page.length,
    isFailure: (page) => page === "error",
  })
  const read = (key: string, page: string) => cached(key, () => Promise.resolve(page))
  return { shop, cached, read }
}

test("a hundred requests for a cold page render it once", async () => {
  const { cached } = setUp()
  const render = vi.fn(() => Promise.resolve("page"))
  await Promise.all(Array.from({ length: 100 }, () => cached("/", render)))
  await cached("/", render)
  expect(render).toHaveBeenCalledOnce()
})

test("a page whose rendering began before a change is not served after it", async () => {
  const { shop, cached, read } = setUp()
  const slow = Promise.withResolvers<string>()
  const before = cached("/", () => slow.promise)
  shop.version = "2"
  expect(await read("/", "new")).toBe("new")
  slow.resolve("old")
  await before
  expect(await read("/", "new")).toBe("new")
})

test("the older page serves while the backend is down or failing, and no longer", async () => {
  const { shop, cached, read } = setUp()
  await read("/", "old")
  shop.version = null
  expect(await read("/", "unused")).toBe("old")
  shop.version = "2"
  expect(await read("/", "error")).toBe("old")
  expect(await cached("/", () => Promise.reject(new Error("down")))).toBe("old")
  expect(await read("/", "new")).toBe("new")
})

test("a failure is not kept", async () => {
  const { read } = setUp()
  expect(await read("/", "error")).toBe("error")
  expect(await read("/", "page")).toBe("page")
})

test("past its size, the page least recently asked for is dropped", async () => {
  const { read } = setUp()
  await read("/a", "a".repeat(60))
  await read("/b", "b".repeat(60))
  expect(await read("/a", "again")).toBe("again")
})
