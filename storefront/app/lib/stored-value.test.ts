import { afterEach, describe, expect, it, vi } from "vitest"
import { removeStoredExcept, storedValue } from "./stored-value"

const format = {
  key: "names",
  empty: [] as string[],
  encode: (names: string[]) => names.join(),
  decode: (stored: unknown) => (stored as string).split(","),
}

function stubStorage() {
  const texts = new Map<string, string>()
  const storage = {
    getItem: (key: string) => texts.get(key) ?? null,
    setItem: (key: string, text: string) => void texts.set(key, text),
  }
  vi.stubGlobal("localStorage", storage)
  return storage
}

function refuse(): never {
  throw new Error("Refused")
}

afterEach(() => vi.unstubAllGlobals())

describe("a stored value", () => {
  it("shows what another tab wrote, without waiting for an event", () => {
    stubStorage()
    const [here, there] = [storedValue(format), storedValue(format)]
    here.set(["Ali"])
    there.set([...there.get(), "Sana"])
    expect(here.get()).toEqual(["Ali", "Sana"])
  })

  it("is emptied unless its key is kept, even where storage is refused", () => {
    vi.stubGlobal("localStorage", { getItem: refuse, setItem: refuse })
    const [names, kept] = [storedValue(format), storedValue({ ...format, key: "kept" })]
    names.set(["Sana"])
    kept.set(["Ali"])
    removeStoredExcept(["kept"])
    expect([names.get(), kept.get()]).toEqual([[], ["Ali"]])
  })

  it("is the same object until it changes", () => {
    stubStorage().setItem("names", '"Ali"')
    const names = storedValue(format)
    expect(names.get()).toBe(names.get())
  })

  it.each(["", "{", "null", "7"])("is empty when storage holds %j", (text) => {
    stubStorage().setItem("names", text)
    expect(storedValue(format).get()).toEqual([])
  })

  it("lives in memory when storage is blocked", () => {
    vi.stubGlobal("localStorage", { getItem: refuse, setItem: refuse })
    const names = storedValue(format)
    names.set(["Ali"])
    expect(names.get()).toEqual(["Ali"])
  })

  it("doesn't fall back to an older value when storage is full", () => {
    const storage = stubStorage()
    const names = storedValue(format)
    names.set(["Ali"])
    storage.setItem = refuse
    names.set(["Sana"])
    expect(names.get()).toEqual(["Sana"])
  })
})
