import { whatsappLink } from "#contract/chat-links"
import { describeVariant, type Product, type Variant } from "#contract/product"
import { Columns2, Share2 } from "lucide-react"
import type { ReactNode } from "react"
import { siWhatsapp } from "simple-icons"
import { comparePath, productPath } from "~/features/shop/addresses"
import { useShop } from "~/features/shop/use-shop"
import { useSite } from "~/lib/site"
import { BrandIcon } from "~/ui/brand-icon"
import { Button, buttonClass, ButtonLink } from "~/ui/button"
import { share } from "./share"
import { variantParameter } from "./variants"

export function ShareActions({
  product,
  variant,
}: {
  product: Product
  variant: Variant
}): ReactNode {
  const { contacts, categories } = useShop()
  const { whatsapp } = contacts
  const comparable =
    product.category?.handle === "phone" &&
    categories.some(({ handle, product_count }) => handle === "phone" && product_count > 1)
  const url = useSite().publicUrl + productPath(product.handle, variantParameter(product, variant))
  const name = describeVariant(product, variant)

  return (
    <div className="flex flex-wrap gap-2">
      {whatsapp && (
        <a
          href={whatsappLink(whatsapp, `Hello, I have a question about ${name}:\n${url}`)}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: "outline", className: "grow" })}
        >
          <BrandIcon icon={siWhatsapp} className="size-4.5 shrink-0 text-success" />
          Ask about this on WhatsApp
        </a>
      )}
      <Button variant="outline" className="grow" onClick={() => void share(product.title, url)}>
        <Share2 className="size-4" />
        Share
      </Button>
      {comparable && (
        <ButtonLink
          variant="outline"
          className="grow"
          rel="nofollow"
          to={comparePath([{ handle: product.handle, variantId: variant.id }])}
        >
          <Columns2 className="size-4" />
          Compare
        </ButtonLink>
      )}
    </div>
  )
}
