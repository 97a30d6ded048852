import type { ShouldRevalidateFunctionArgs } from "react-router"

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
