import { localePath } from "#contract/language"
import { describeChoice, type Product, type Variant } from "#contract/product"
import { bullets, factsOf, picturesOf } from "~/entities/product/variants"
import { productPath } from "~/entities/shop/addresses"
import { FEED, publicAddress } from "~/lib/picture-address"
import type { Site } from "~/lib/site"

/** A variant as catalogues and search engines are told of it. */
export interface SeoVariant {
  variant: Variant
  title: string
  description: string
  condition: "new" | "refurbished" | "used"
  link: string
  image: string | undefined
}

export function seoVariantsOf(product: Product, site: Site): SeoVariant[] {
  const points = bullets(product.description ?? "")
  return product.variants.map((variant) => {
    const choice = describeChoice(variant)
    const title = choice ? `${product.title} (${choice})` : product.title
    // A catalogue is fetched only now and then, and "Only 2 left" would not stay true.
    const facts = factsOf({ ...variant, stock_left: null }).map(({ text }) => text)
    const [picture] = picturesOf(product, variant)
    return {
      variant,
      title,
      description: [...facts, ...points].join(" · ") || title,
      condition: variant.condition === "open_box" ? "used" : (variant.condition ?? "new"),
      link: site.publicUrl + localePath(productPath(product.handle, variant.id)),
      image: picture && publicAddress(site, picture, FEED),
    }
  })
}
