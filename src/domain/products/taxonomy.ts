import { BRAND_NAMES, CATEGORY_NAMES, type TaxonomyEntry } from "#contract/taxonomy"

export interface StoredTaxonomyEntry extends TaxonomyEntry {
  id: string
}

export interface Brand extends StoredTaxonomyEntry {
  logo?: string
}

export interface Category extends StoredTaxonomyEntry {
  parent_id: string | null
}

/** The brands and the categories that shoppers may see. */
export interface Taxonomy {
  brands: Brand[]
  categories: Category[]
}

export function inShopOrder({ brands, categories }: Taxonomy): Taxonomy {
  return {
    brands: standardFirst(brands, Object.keys(BRAND_NAMES)),
    categories: standardFirst(categories, Object.keys(CATEGORY_NAMES)),
  }
}

function standardFirst<T extends TaxonomyEntry>(entries: T[], standard: string[]): T[] {
  const place = ({ handle }: TaxonomyEntry): number =>
    standard.includes(handle) ? standard.indexOf(handle) : standard.length
  return entries.toSorted(
    (a, b) =>
      place(a) - place(b) || a.name.localeCompare(b.name) || a.handle.localeCompare(b.handle),
  )
}

/** A product's own categories, then those that they sit in. */
export function withAncestors(ids: string[], { categories }: Taxonomy): Category[] {
  const found = new Set(categories.filter(({ id }) => ids.includes(id)))
  for (const { parent_id } of found) {
    const parent = categories.find(({ id }) => id === parent_id)
    if (parent) found.add(parent)
  }
  return [...found]
}
