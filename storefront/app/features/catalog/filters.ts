import { SORTS, type Sort } from "#contract/catalog"
import { MAX_PRICE, MAX_SEARCH_LENGTH } from "#contract/limits"
import { CONDITION_LABELS } from "#contract/product"

export const FACETS = ["category", "brand", "ram", "storage", "condition"] as const

export type Facet = (typeof FACETS)[number]

/** All that a list's address says, under the names that the catalogue's API uses. */
export interface Filters extends Record<Facet, string[]> {
  q?: string
  /** A phone's handle. */
  fits?: string
  min_price?: number
  max_price?: number
  in_stock?: true
  sort?: Sort
  page?: number
}

const MAX_PAGE = 10_000
const MAX_FACET_VALUES = 20

/** What can't be understood is dropped: a mangled link should still show a list. */
export function parseFilters(parameters: URLSearchParams): Filters {
  const text = (name: string): string =>
    parameters
      .getAll(name)
      .join()
      .replace(/\p{Cc}/gu, " ")
  const list = (name: Facet): string[] =>
    [...new Set(text(name).split(",").map(trimmed))].filter(Boolean).slice(0, MAX_FACET_VALUES)
  return {
    q: trimmed(text("q")) || undefined,
    fits: parameters.get("fits")?.match(/^[\p{L}\p{M}\p{N}_-]{1,500}$/u)?.[0],
    category: list("category"),
    brand: list("brand"),
    ram: list("ram"),
    storage: list("storage"),
    condition: list("condition").filter((value) => Object.keys(CONDITION_LABELS).includes(value)),
    min_price: wholeNumber(text("min_price"), MAX_PRICE),
    max_price: wholeNumber(text("max_price"), MAX_PRICE),
    in_stock: text("in_stock") === "true" || undefined,
    sort: SORTS.find((sort) => sort === text("sort")),
    page: wholeNumber(text("page"), MAX_PAGE),
  }
}

function trimmed(text: string): string {
  // Half of an emoji can't be written in an address.
  return text
    .slice(0, MAX_SEARCH_LENGTH)
    .replace(/\p{Surrogate}/gu, "")
    .trim()
}

export function wholeNumber(text: string, max: number): number | undefined {
  return (/^\d+$/.test(text) && Math.min(Number(text), max)) || undefined
}

/** The address's parameters, always in one order, so that one list has one entry in the cache. */
export function filterParameters(filters: Filters): [string, string][] {
  const names = [
    "q",
    "fits",
    ...FACETS,
    "min_price",
    "max_price",
    "in_stock",
    "sort",
    "page",
  ] as const
  return names
    .map((name): [string, string] => [name, String(filters[name] ?? "")])
    .filter(([name, value]) => value && !(name === "page" && value === "1"))
}

/** The address of a list after a change. Any change but of the page returns to the first page. */
export function listAddress(path: string, filters: Filters, change: Partial<Filters>): string {
  const query = new URLSearchParams(filterParameters({ ...filters, page: 1, ...change })).toString()
  return query ? `${path}?${query}` : path
}

/** The same search and order, with nothing filtered out. */
export function unfiltered({ q, sort }: Filters): Filters {
  return { ...parseFilters(new URLSearchParams()), q, sort }
}
