import type { ShouldRevalidateFunctionArgs } from "react-router"
import type { InfoName } from "#contract/info-pages"
import { t } from "#contract/language"
import type { Product } from "#contract/product"
import type { CategoryHandle } from "#contract/taxonomy"

export const BRAND_PICKER_PATH = "/phones/new"
export const PRICE_DROPS_PATH = "/price-drops"
export const USED_PHONES_PATH = "/phones/used"

/** The categories whose list has a short address of its own. */
export const CATEGORY_PATHS = new Map<string, string>([
  ["headphone", "/headphones"],
  ["cover", "/covers"],
  ["charger", "/chargers"],
  ["other", "/other"],
] satisfies [CategoryHandle, string][])

export function categoryPath(handle: string): string {
  return CATEGORY_PATHS.get(handle) ?? `/categories/${encodeURIComponent(handle)}`
}

export function brandPath(handle: string): string {
  return `${BRAND_PICKER_PATH}/${encodeURIComponent(handle)}`
}

export function productPath(handle: string, variantId?: string): string {
  const path = `/products/${encodeURIComponent(handle)}`
  return variantId ? `${path}?variant=${encodeURIComponent(variantId)}` : path
}

export function comparePath(phones: { handle: string; variantId?: string }[]): string {
  const named = phones.map(({ handle, variantId }) =>
    variantId ? `${handle}~${variantId}` : handle,
  )
  const query = named.map((each) => `phone=${encodeURIComponent(each)}`).join("&")
  return query ? `/compare?${query}` : "/compare"
}

export function infoPath(name: InfoName): string {
  return `/pages/${name}`
}

/** The list that a product belongs to. */
export function listOf(product: Pick<Product, "category" | "brand">): {
  to: string
  label: string
} {
  const { category, brand } = product
  if (category?.handle === "gadget") return { to: "/", label: t("All products") }
  if (category?.handle === "phone" && brand) {
    return { to: brandPath(brand.handle), label: brand.name }
  }
  if (!category || category.handle === "phone") return { to: BRAND_PICKER_PATH, label: t("Phones") }
  return { to: categoryPath(category.handle), label: category.name }
}

/** The parameters that open one of the staff's product dialogs, over any page. */
export const PRODUCT_TASKS = ["add", "edit", "copy", "price", "delete"] as const

/** The query that opens a product's dialog over the list that `search` names. */
export function withDialog(search: string, handle: string, variantId?: string): string {
  const parameters = new URLSearchParams(withoutDialog(search))
  parameters.set("product", handle)
  if (variantId) parameters.set("variant", variantId)
  return parameters.toString()
}

export function withoutDialog(search: string): string {
  const parameters = new URLSearchParams(search)
  for (const name of ["product", "variant", ...PRODUCT_TASKS]) parameters.delete(name)
  return parameters.toString()
}

/** A route's `shouldRevalidate`: opening a dialog or choosing a variant waits for no network. */
export function revalidateUnlessChoosing(change: ShouldRevalidateFunctionArgs): boolean {
  const { currentUrl: from, nextUrl: to } = change
  const onlyChoosing =
    from.pathname === to.pathname &&
    from.search !== to.search &&
    withoutDialog(from.search) === withoutDialog(to.search)
  return !onlyChoosing && change.defaultShouldRevalidate
}
