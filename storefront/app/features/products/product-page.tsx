import { Activity, useState, type ReactNode } from "react"
import { useSearchParams } from "react-router"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import { describeChoice, type Product, type Variant } from "#contract/product"
import type { Suggestions } from "#contract/suggestions"
import {
  bullets,
  factsOf,
  findVariant,
  picturesOf,
  variantParameter,
} from "~/entities/product/variants"
import { listOf, productPath } from "~/entities/shop/addresses"
import type { Page } from "~/lib/head-tags"
import { BackLink, Container } from "~/ui/page"
import { BuyBar } from "./buy-bar"
import { ProductDetails } from "./product-details"
import { Suggested } from "./product-text"

interface ProductPageProps {
  product: Product
  suggestions: Suggestions
}

const FORM_ID = "order-form"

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

  return (
    <Container width="medium" className="pt-2.5 [--gallery-top:6rem] md:pt-8">
      <ProductDetails
        product={product}
        variant={variant}
        onChoose={choose}
        heading="h1"
        formId={FORM_ID}
        back={<BackLink {...listOf(product)} />}
        action={
          <div className="inset-x-0 bottom-0 z-10 border-line bg-white max-md:fixed max-md:border-t max-md:px-4 max-md:py-2.5">
            <BuyBar product={product} variant={variant} formId={FORM_ID} />
          </div>
        }
      />
      {/* Its rows scroll to the edges of the screen, and would be clipped short of them. */}
      <div className="-mx-4 px-4 [contain-intrinsic-size:36rem] empty:hidden max-md:[content-visibility:auto]">
        <Activity>
          <Suggested suggestions={suggestions} heading="h2" />
        </Activity>
      </div>
    </Container>
  )
}

/** A shared link previews the variant that it names, with the price first. */
export function productHead(product: Product, variantId: string | null): Page {
  const variant = findVariant(product, variantId)
  const summary = [
    variant.available ? formatRupees(variant.price) : t("Sold out"),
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
