import type { MetaDescriptor } from "react-router"
import { isOwnFile, PREVIEW, resizedAddress } from "./picture-address"
import type { Site } from "./site"

export interface Page {
  title: string
  description: string
  /** The page's own address from the root, without what doesn't change its content. */
  path: string
  image?: string | null
  /** Keeps the page out of search engines. */
  noindex?: boolean
}

const MAX_DESCRIPTION_LENGTH = 200

/** A page's title and link preview. Crawlers run no script and read only the start of the head. */
export function headTags(site: Site, siteName: string, page: Page): MetaDescriptor[] {
  const url = site.publicUrl + page.path
  const description = shorten(page.description)
  const image = page.image && previewAddress(site, page.image)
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
      : { tagName: "link", rel: "canonical", href: url },
  ]
}

function previewAddress(site: Site, src: string): string {
  return isOwnFile(src, site.fileUrl) ? site.publicUrl + resizedAddress(src, PREVIEW) : src
}

function shorten(text: string): string {
  const characters = Array.from(text.replace(/\s+/g, " ").trim())
  if (characters.length <= MAX_DESCRIPTION_LENGTH) return characters.join("")
  return `${characters.slice(0, MAX_DESCRIPTION_LENGTH - 1).join("")}…`
}
