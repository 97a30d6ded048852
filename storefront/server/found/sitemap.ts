import type { Product } from "#contract/product"
import { brandPath, infoPath, productPath } from "~/features/shop/addresses"
import { departments } from "~/features/shop/departments"
import type { RootData } from "~/features/shop/use-shop"
import type { Site } from "~/lib/site"
import { element, XML_START } from "./xml"

export async function* sitemap(
  products: AsyncIterable<Product>,
  { shop, site }: RootData,
): AsyncGenerator<string> {
  const entry = (path: string): string => `<url>${element("loc", site.publicUrl + path)}</url>\n`
  const brands = shop.brands.filter(({ phone_count }) => phone_count > 0)
  const pages = [
    "/",
    ...departments(shop).map(({ to }) => to),
    ...brands.map(({ handle }) => brandPath(handle)),
    ...shop.pages.map(infoPath),
  ]
  yield `${XML_START}<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n`
  yield pages.map(entry).join("")
  for await (const { handle } of products) yield entry(productPath(handle))
  yield "</urlset>\n"
}

/** Pages that are only kept out of the index say so themselves, and must be readable to do it. */
export function robots(site: Site): string {
  const closed = ["/admin/", "/app/", "/auth/", "/checkout", "/search", "/compare", "/staff/"]
  const rules = closed.map((path) => `Disallow: ${path}\n`).join("")
  return `User-agent: *\n${rules}\nSitemap: ${site.publicUrl}/sitemap.xml\n`
}
