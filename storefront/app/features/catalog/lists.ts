import { USED_CONDITIONS } from "#contract/product"
import type { Term } from "#contract/taxonomy"
import {
  BRAND_PICKER_PATH,
  brandPath,
  categoryPath,
  USED_PHONES_PATH,
} from "~/features/shop/addresses"
import type { Scope } from "./catalog-query"

/** A page that lists products. */
export interface List {
  path: string
  title: string
  scope: Scope
  back?: { to: string; label: string }
}

const BACK_TO_BRANDS = { to: BRAND_PICKER_PATH, label: "Back to Brands" }

export const HOME_LIST: List = { path: "/", title: "Products", scope: { mystery: false } }

export const SEARCH_LIST: List = { path: "/search", title: "Products", scope: {} }

export const USED_PHONES_LIST: List = {
  path: USED_PHONES_PATH,
  title: "Used Phones",
  scope: { category: ["phone"], condition: USED_CONDITIONS },
}

export function categoryList({ handle, name }: Term): List {
  return {
    path: categoryPath(handle),
    title: name,
    scope: { category: [handle] },
    back: handle === "phone" ? BACK_TO_BRANDS : undefined,
  }
}

export function brandList({ handle, name }: Term): List {
  return {
    path: brandPath(handle),
    title: /phone$/i.test(name) ? `${name}s` : `${name} Phones`,
    scope: { category: ["phone"], brand: [handle] },
    back: BACK_TO_BRANDS,
  }
}
