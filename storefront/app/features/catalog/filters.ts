import type { CatalogParameters } from "#contract/calls"
import { describePrice, SORTS, type Facets, type Sort } from "#contract/catalog"
import { t } from "#contract/language"
import { DEFAULT_PAGE_SIZE, MAX_PRICE, MAX_SEARCH_LENGTH } from "#contract/limits"
import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import { FACETS, type Facet, type Scope } from "~/entities/product/queries"

/** All that a list's address says, under the names that the catalogue's API uses. */
export interface Filters extends Record<Facet, string[]> {
  q?: string
  /** A phone's handle. */
  fits?: string
  min_price?: number
  max_price?: number
  in_stock?: true
  on_sale?: true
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
    pta: list("pta").filter((value) => Object.keys(PTA_LABELS).includes(value)),
    on_sale: text("on_sale") === "true" || undefined,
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
    "on_sale",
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

interface ActiveFilter {
  label: string
  /** The change that takes it off. */
  removal: Partial<Filters>
}

const SUFFIXES: Partial<Record<Facet, string>> = { ram: " RAM", storage: " storage" }

export function activeFilters(filters: Filters, facets: Facets): ActiveFilter[] {
  const price = describePrice(filters)
  const phone = facets.fits.find(({ value }) => value === filters.fits)?.label ?? filters.fits
  return [
    ...(phone ? [{ label: t("Fits {phone}", { phone }), removal: { fits: undefined } }] : []),
    ...(price ? [{ label: price, removal: { min_price: undefined, max_price: undefined } }] : []),
    ...FACETS.flatMap((facet) =>
      filters[facet].map((value) => ({
        label: t(
          (facets[facet].find((each) => each.value === value)?.label ?? value) +
            (SUFFIXES[facet] ?? ""),
        ),
        removal: { [facet]: filters[facet].filter((other) => other !== value) },
      })),
    ),
    ...(filters.on_sale ? [{ label: t("On sale"), removal: { on_sale: undefined } }] : []),
    ...(filters.in_stock ? [{ label: t("In stock"), removal: { in_stock: undefined } }] : []),
  ]
}

/** Filters narrow a list's scope, and can't reach outside it. */
export function catalogParameters(scope: Scope, filters: Filters): CatalogParameters {
  const narrowed: Filters = { ...filters, page: undefined }
  for (const facet of FACETS) {
    const allowed: string[] | undefined = scope[facet]
    if (!allowed) continue
    const chosen = filters[facet].filter((value) => allowed.includes(value))
    narrowed[facet] = chosen.length > 0 ? chosen : allowed
  }
  return {
    ...Object.fromEntries(filterParameters(narrowed)),
    mystery: scope.mystery,
    limit: DEFAULT_PAGE_SIZE,
    offset: ((filters.page ?? 1) - 1) * DEFAULT_PAGE_SIZE,
  }
}
