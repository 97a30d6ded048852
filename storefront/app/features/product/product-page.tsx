import type { Product, Variant } from "#contract/product"
import type { Suggestions } from "#contract/suggestions"
import { useState, type ReactNode } from "react"
import { useSearchParams } from "react-router"
import { listOf } from "~/features/shop/addresses"
import { Suggested } from "~/features/suggestions/suggested"
import { Container } from "~/ui/container"
import { BackLink } from "~/ui/page-heading"
import { AddButton } from "./add-button"
import { ProductDetails } from "./product-details"
import { findVariant } from "./variants"

interface ProductPageProps {
  product: Product
  suggestions: Suggestions
}

export function ProductPage({ product, suggestions }: ProductPageProps): ReactNode {
  const [parameters, setParameters] = useSearchParams()
  const addressed = parameters.get("variant")
  // The address follows a moment later, and a radio must answer the tap at once.
  const [choice, setChoice] = useState({ id: addressed, addressed })
  // While another product's dialog is open, the address names that one's variant.
  if (choice.addressed !== addressed && !parameters.has("product")) {
    setChoice({ id: addressed, addressed })
  }
  const variant = findVariant(product, choice.id)

  function choose({ id }: Variant): void {
    setChoice({ id, addressed })
    setParameters({ variant: id }, { replace: true, preventScrollReset: true })
  }

  const addButton = <AddButton product={product} variant={variant} />
  return (
    <Container width="medium" className="[--gallery-top:6rem] md:pt-3">
      <BackLink {...listOf(product)} />
      <ProductDetails
        product={product}
        variant={variant}
        onChoose={choose}
        heading="h1"
        action={<div className="max-md:hidden">{addButton}</div>}
      />
      <Suggested suggestions={suggestions} heading="h2" />
      <div className="sticky bottom-0 z-10 -mx-4 mt-6 border-t border-line bg-white px-4 py-3 md:hidden">
        {addButton}
      </div>
    </Container>
  )
}
