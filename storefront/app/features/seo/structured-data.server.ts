import { profileLinks } from "#contract/chat-links"
import { localePath } from "#contract/language"
import type { Product } from "#contract/product"
import { BEST_RATING, NAMELESS, type Review } from "#contract/reviews"
import { listOf, productPath } from "~/entities/shop/addresses"
import type { RootData } from "~/entities/shop/shop"
import { FEED, publicAddress } from "~/lib/picture-address"
import { seoVariantsOf, type SeoVariant } from "./variants.server"

const SCHEMA = "https://schema.org"

const CONDITIONS = { new: "New", refurbished: "Refurbished", used: "Used" }

interface Crumb {
  to: string
  label: string
}

/** A page's JSON-LD, from what its loaders gave. Only crawlers read it, so no browser makes it. */
export function structuredData(loaded: Record<string, unknown>): string {
  const { root, ...routes } = loaded as { root?: RootData } & Record<string, unknown>
  const [[route, data] = []] = Object.entries(routes)
  const things = root && data ? thingsOf(root, route, data) : []
  if (things.length === 0) return ""
  const json = JSON.stringify(things.map((thing) => ({ "@context": SCHEMA, ...thing })))
  return `<script type="application/ld+json">${json.replaceAll("<", "\\u003c")}</script>`
}

function thingsOf(root: RootData, route: string | undefined, data: object): object[] {
  if (route === "routes/home") return [store(root)]
  if (route === "routes/product") {
    const { product, reviews } = data as { product: Product; reviews: Review[] }
    const own = { to: productPath(product.handle), label: product.title }
    return [
      { ...productData(root, product), ...reviewData(product, reviews) },
      breadcrumbs(root, listOf(product), own),
    ]
  }
  const { list } = data as { list?: { path: string; title: string } }
  return list ? [breadcrumbs(root, { to: list.path, label: list.title })] : []
}

function store({ shop, site }: RootData): object {
  const { name, logo, contacts, map_url } = shop
  const { instagram, tiktok, facebook } = profileLinks(contacts)
  return {
    "@type": contacts.address ? "MobilePhoneStore" : "OnlineStore",
    name,
    url: `${site.publicUrl}/`,
    logo: logo ? publicAddress(site, logo, FEED) : undefined,
    telephone: contacts.phone ?? contacts.whatsapp ?? undefined,
    email: contacts.email ?? undefined,
    address: contacts.address ?? undefined,
    hasMap: (contacts.address && map_url) ?? undefined,
    sameAs: [instagram, tiktok, facebook].filter(Boolean),
  }
}

function breadcrumbs({ shop, site }: RootData, ...crumbs: Crumb[]): object {
  const trail = [{ to: "/", label: shop.name }, ...crumbs.filter(({ to }) => to !== "/")]
  return {
    "@type": "BreadcrumbList",
    itemListElement: trail.map(({ to, label }, place) => ({
      "@type": "ListItem",
      position: place + 1,
      name: label,
      item: site.publicUrl + localePath(to),
    })),
  }
}

function productData({ site }: RootData, product: Product): object {
  const variants = seoVariantsOf(product, site)
  const shared = {
    description: variants[0]?.description,
    brand: product.brand ? { "@type": "Brand", name: product.brand.name } : undefined,
  }
  if (variants.length === 1) return { ...variants.map(variantData)[0], ...shared }
  return {
    "@type": "ProductGroup",
    productGroupID: product.id,
    name: product.title,
    url: site.publicUrl + localePath(productPath(product.handle)),
    ...shared,
    description: product.description ?? undefined,
    // Search engines know only a few properties, so all but the colour counts as the size.
    variesBy: [
      ...new Set(
        product.options.map(({ kind }) => `${SCHEMA}/${kind === "color" ? "color" : "size"}`),
      ),
    ],
    hasVariant: variants.map(variantData),
  }
}

function reviewData({ rating }: Product, reviews: Review[]): object | undefined {
  if (!rating) return undefined
  const scale = { bestRating: BEST_RATING, worstRating: 1 }
  return {
    aggregateRating: {
      "@type": "AggregateRating",
      ratingValue: rating.average,
      reviewCount: rating.count,
      ...scale,
    },
    review: reviews.map(({ rating: ratingValue, text, name, created_at }) => ({
      "@type": "Review",
      reviewRating: { "@type": "Rating", ratingValue, ...scale },
      author: { "@type": "Person", name: name ?? NAMELESS },
      reviewBody: text ?? undefined,
      datePublished: created_at,
    })),
  }
}

function variantData({ variant, title, condition, link, image }: SeoVariant): object {
  return {
    "@type": "Product",
    sku: variant.id,
    name: title,
    url: link,
    color: variant.color ?? undefined,
    size: variant.configuration ?? undefined,
    image,
    offers: {
      "@type": "Offer",
      url: link,
      price: variant.price,
      priceCurrency: "PKR",
      availability: `${SCHEMA}/${variant.available ? "InStock" : "OutOfStock"}`,
      itemCondition: `${SCHEMA}/${CONDITIONS[condition]}Condition`,
    },
  }
}
