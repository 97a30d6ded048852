import { redirect } from "react-router"
import type { CatalogPage } from "#contract/catalog"
import { t } from "#contract/language"
import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import { formatRupees } from "#contract/money"
import { USED_CONDITIONS } from "#contract/product"
import type { TaxonomyEntry } from "#contract/taxonomy"
import { fetchCatalog, type Scope } from "~/entities/product/queries"
import {
  BRAND_PICKER_PATH,
  brandPath,
  categoryPath,
  USED_PHONES_PATH,
} from "~/entities/shop/addresses"
import type { Api } from "~/lib/api"
import { countOf } from "~/lib/count-of"
import type { Page } from "~/lib/head-tags"
import { throwPageError } from "~/lib/loaders"
import { lastPage } from "~/lib/paging"
import {
  activeFilters,
  catalogParameters,
  listAddress,
  parseFilters,
  type Filters,
} from "./filters"

/** A page that lists products. */
export interface ProductListDefinition {
  path: string
  title: string
  scope: Scope
  back?: { to: string; label: string }
}

const BACK_TO_BRANDS = { to: BRAND_PICKER_PATH, label: /* i18n */ "Back to Brands" }

export const HOME_LIST: ProductListDefinition = {
  path: "/",
  title: /* i18n */ "Products",
  scope: { mystery: false },
}

export const SEARCH_LIST: ProductListDefinition = {
  path: "/search",
  title: /* i18n */ "Products",
  scope: {},
}

export const USED_PHONES_LIST: ProductListDefinition = {
  path: USED_PHONES_PATH,
  title: /* i18n */ "Used Phones",
  scope: { category: ["phone"], condition: USED_CONDITIONS },
}

export function categoryList({ handle, name }: TaxonomyEntry): ProductListDefinition {
  return {
    path: categoryPath(handle),
    title: name,
    scope: { category: [handle] },
    back: handle === "phone" ? BACK_TO_BRANDS : undefined,
  }
}

export function brandList({ handle, name }: TaxonomyEntry): ProductListDefinition {
  return {
    path: brandPath(handle),
    title: /phone$/i.test(name) ? t(`${name}s`) : t("{name} Phones", { name }),
    scope: { category: ["phone"], brand: [handle] },
    back: BACK_TO_BRANDS,
  }
}

/** One page of a list, as its address asks for it. */
export interface Listing {
  list: ProductListDefinition
  filters: Filters
  results: CatalogPage
}

export async function loadListing(
  api: Api,
  list: ProductListDefinition,
  url: URL,
): Promise<Listing> {
  const filters = parseFilters(url.searchParams)
  const query = catalogParameters(list.scope, filters)
  const results = await fetchCatalog(api, query).catch(throwPageError)
  const last = lastPage(results.count, DEFAULT_PAGE_SIZE)
  // A link to a late page outlives the products that filled it.
  if ((filters.page ?? 1) > last) {
    throw redirect(listAddress(list.path, filters, { page: last }))
  }
  const back = list.back && { ...list.back, label: t(list.back.label) }
  return { list: { ...list, title: t(list.title), back }, filters, results }
}

/** A filtered list is previewed as what it is, since that is the link a shop sends to a buyer. */
export function listingHead({ list, filters, results }: Listing, name = list.title): Page {
  const { count, facets, products } = results
  const narrowing = activeFilters(filters, facets).map(({ label }) => label)
  const page = filters.page ?? 1
  const counted = countOf(count, "product")
  const offer =
    facets.price && !filters.min_price
      ? t("{products} from {price}", { products: counted, price: formatRupees(facets.price.min) })
      : counted
  const examples = products.slice(0, 4).map(({ title }) => title)
  return {
    title: [name, ...narrowing, ...(page > 1 ? [t("Page {page}", { page })] : [])].join(" · "),
    description: count > 0 ? `${offer}: ${examples.join(", ")}` : t("Check back soon!"),
    path: listAddress(list.path, filters, { page }),
    image: products.flatMap(({ images }) => images)[0],
    noindex: narrowing.length > 0 || Boolean(filters.q ?? filters.sort),
  }
}
