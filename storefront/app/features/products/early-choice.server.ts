import { PAGE_FIELD } from "~/entities/order/send-form"
import { fetchProduct } from "~/entities/product/queries"
import { findVariant } from "~/entities/product/variants"
import { productPath } from "~/entities/shop/addresses"
import type { Api } from "~/lib/api"
import { withPicks } from "./choices"

/**
 * A choice that is tapped before the script has come changes neither the price nor the order. So
 * nothing is ordered then, and this gives the page that shows what was chosen.
 */
export async function addressOfEarlyChoice(
  form: URLSearchParams,
  api: Api,
): Promise<string | undefined> {
  const [page, handle = "", shownId] =
    /^\/products\/([!-~]+)\?variant=(\w+)$/.exec(form.get(PAGE_FIELD) ?? "") ?? []
  const picks = [...form.values()].filter((value) => value.startsWith("variant_"))
  if (!page || picks.every((id) => id === shownId)) return undefined
  try {
    const product = await fetchProduct(api, decodeURIComponent(handle))
    return productPath(product.handle, withPicks(product, findVariant(product, shownId), picks).id)
  } catch {
    // That page says what is wrong.
    return page
  }
}
