import type { MetaDescriptor } from "react-router"
import { locale, localePath, LOCALES, type Locale } from "#contract/language"
import type { Shop } from "#contract/shop"
import { isOwnFile, PREVIEW, publicAddress } from "./picture-address"
import type { Site } from "./site"

export interface Page {
  title: string
  description: string
  /** The page's own address from the root, without what doesn't change its content. */
  path: string
  /** The address that search engines are to list, if that is not `path`. */
  canonical?: string
  image?: string | null
  /** The handle of the product whose name is written under `image`. */
  product?: string
  /** Keeps the page out of search engines. */
  noindex?: boolean
}

const MAX_DESCRIPTION_LENGTH = 200

/** A page's title and link preview. Crawlers run no script and read only the start of the head. */
export function headTags(
  site: Site,
  { name: siteName, urdu }: Pick<Shop, "name" | "urdu">,
  page: Page,
): MetaDescriptor[] {
  const url = site.publicUrl + localePath(page.path)
  const listed = (language?: Locale): string =>
    site.publicUrl + localePath(page.canonical ?? page.path, language)
  const description = shorten(page.description, MAX_DESCRIPTION_LENGTH)
  const image = page.image && previewAddress(site, page.image, page.product)
  return [
    { title: page.title.includes(siteName) ? page.title : `${page.title} | ${siteName}` },
    { property: "og:title", content: page.title },
    { property: "og:description", content: description },
    { property: "og:url", content: url },
    ...(image ? [{ property: "og:image", content: image }] : []),
    { property: "og:type", content: "website" },
    { property: "og:site_name", content: siteName },
    { name: "twitter:card", content: image ? "summary_large_image" : "summary" },
    { name: "description", content: description },
    page.noindex
      ? { name: "robots", content: "noindex" }
      : { tagName: "link", rel: "canonical", href: listed() },
    ...(urdu && !page.noindex
      ? LOCALES.map((each) => ({
          tagName: "link",
          rel: "alternate",
          hrefLang: each,
          href: listed(each),
        }))
      : []),
    ...(locale() === "ur" ? [{ property: "og:locale", content: "ur_PK" }] : []),
  ]
}

function previewAddress(site: Site, src: string, product?: string): string {
  const address = publicAddress(site, src, PREVIEW)
  return product && isOwnFile(src, site.fileUrl)
    ? `${address}&product=${encodeURIComponent(product)}`
    : address
}

/** On one line, and with an ellipsis if it has to be cut. */
export function shorten(text: string, maxLength: number): string {
  const line = text.replace(/\s+/g, " ").trim()
  const characters = line.length > maxLength ? Array.from(line) : []
  return characters.length > maxLength ? `${characters.slice(0, maxLength - 1).join("")}…` : line
}
