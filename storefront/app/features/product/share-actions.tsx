import { whatsappLink } from "#contract/chat-links"
import { describeChoice, type Product, type Variant } from "#contract/product"
import { Share2 } from "lucide-react"
import type { ReactNode } from "react"
import { siWhatsapp } from "simple-icons"
import { productPath } from "~/features/shop/addresses"
import { useShop } from "~/features/shop/use-shop"
import { copyText } from "~/lib/clipboard"
import { useSite } from "~/lib/site"
import { BrandIcon } from "~/ui/brand-icon"
import { Button, buttonClass } from "~/ui/button"
import { showToast } from "~/ui/toast"
import { variantParameter } from "./variants"

export function ShareActions({
  product,
  variant,
}: {
  product: Product
  variant: Variant
}): ReactNode {
  const { whatsapp } = useShop().contacts
  const url = useSite().publicUrl + productPath(product.handle, variantParameter(product, variant))
  const choice = describeChoice(variant)
  const name = choice ? `${product.title} (${choice})` : product.title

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
    </div>
  )
}

async function share(title: string, url: string): Promise<void> {
  try {
    await navigator.share({ title, url })
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return
    // There is no share sheet on plain http, or in most apps' own browsers.
    if (await copyText(url)) showToast({ title: "Link copied" })
    else showToast({ tone: "error", title: "Couldn't copy the link", description: url })
  }
}
