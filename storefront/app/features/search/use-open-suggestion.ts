import type { ListedProduct } from "#contract/catalog"
import { useQueryClient } from "@tanstack/react-query"
import { useNavigate } from "react-router"
import { withDialog } from "~/features/product/dialog-address"
import { productQuery } from "~/features/shop/product-query"
import { findVariant, variantParameter } from "~/features/product/variants"
import { listOf } from "~/features/shop/addresses"

/** Goes to the list that a product belongs to, with its dialog open on the variant that matched. */
export function useOpenSuggestion(): (product: ListedProduct) => void {
  const queryClient = useQueryClient()
  const navigate = useNavigate()
  return (product) => {
    const variantId = variantParameter(product, findVariant(product, product.variant_id))
    queryClient.setQueryData(productQuery(product.handle).queryKey, product)
    // The dialog gives the focus back on closing, and in the box that would raise the keyboard.
    document.querySelector("main")?.focus({ preventScroll: true })
    void navigate(`${listOf(product).to}?${withDialog("", product.handle, variantId)}`)
  }
}
