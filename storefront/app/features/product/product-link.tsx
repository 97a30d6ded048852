import type { Product, Variant } from "#contract/product"
import { useQueryClient } from "@tanstack/react-query"
import type { ComponentProps, ReactNode } from "react"
import { Link, useLocation } from "react-router"
import { productPath } from "~/features/shop/addresses"
import { withDialog } from "./dialog-address"
import { productQuery } from "~/features/shop/product-query"
import { variantParameter } from "./variants"

interface ProductLinkProps extends Omit<ComponentProps<typeof Link>, "to"> {
  product: Product
  variant: Variant
}

/** Opens the dialog over the list, under the address of the product's own page. */
export function ProductLink({ product, variant, ...props }: ProductLinkProps): ReactNode {
  const queryClient = useQueryClient()
  const { pathname, search } = useLocation()
  const variantId = variantParameter(product, variant)
  return (
    <Link
      to={{ pathname, search: withDialog(search, product.handle, variantId) }}
      mask={productPath(product.handle, variantId)}
      preventScrollReset
      onClick={() => queryClient.setQueryData(productQuery(product.handle).queryKey, product)}
      {...props}
    />
  )
}
