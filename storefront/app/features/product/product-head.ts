import { formatRupees } from "#contract/money"
import { describeChoice, type Product } from "#contract/product"
import { productPath } from "~/features/shop/addresses"
import type { Page } from "~/lib/head-tags"
import { bullets } from "./bullets"
import { factsOf } from "./facts"
import { findVariant, picturesOf, variantParameter } from "./variants"

/** A shared link previews the variant that it names, with the price first. */
export function productHead(product: Product, variantId: string | null): Page {
  const variant = findVariant(product, variantId)
  const summary = [
    variant.available ? formatRupees(variant.price) : "Sold out",
    describeChoice(variant),
    ...factsOf(variant).map(({ text }) => text),
    ...bullets(product.description ?? ""),
  ]
  return {
    title: product.title,
    description: summary.filter(Boolean).join(" · "),
    path: productPath(product.handle, variantParameter(product, variant)),
    canonical: productPath(product.handle),
    product: product.handle,
    image: picturesOf(product, variant)[0],
  }
}
