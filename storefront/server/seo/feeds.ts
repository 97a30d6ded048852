import { htmlEscape } from "escape-goat"
import Papa from "papaparse"
import { localePath, LOCALES } from "#contract/language"
import type { Product, Variant } from "#contract/product"
import { brandPath, infoPath, productPath } from "../../app/entities/shop/addresses"
import { departments } from "../../app/entities/shop/departments"
import type { RootData } from "../../app/entities/shop/shop"
import { seoVariantsOf } from "../../app/features/seo/variants.server"
import { shorten } from "../../app/lib/head-tags"
import type { Site } from "../../app/lib/site"

const FIELDS = [
  "id",
  "item_group_id",
  "title",
  "description",
  "availability",
  "condition",
  "price",
  "link",
  "image_link",
  "brand",
  "color",
  "size",
  "additional_variant_attribute",
] as const

type Row = Record<(typeof FIELDS)[number], string>

/** The stricter of the two catalogues' limits. */
const MAX_TITLE_LENGTH = 150
const MAX_DESCRIPTION_LENGTH = 5000

/** Both catalogues refuse an item without a picture. */
function rowsOf(product: Product, { shop, site }: RootData): Row[] {
  return seoVariantsOf(product, site).flatMap(({ variant, image, condition, link, ...words }) =>
    image
      ? {
          id: variant.id,
          item_group_id: product.id,
          title: shorten(words.title, MAX_TITLE_LENGTH),
          description: shorten(words.description, MAX_DESCRIPTION_LENGTH),
          availability: variant.available ? "in stock" : "out of stock",
          condition,
          price: `${variant.price} PKR`,
          link,
          image_link: image,
          brand: product.brand?.name ?? shop.name,
          color: variant.color ?? "",
          size: variant.configuration ?? "",
          additional_variant_attribute: attributesOf(product, variant),
        }
      : [],
  )
}

/** As Meta takes them: `RAM:8GB,Storage:256GB`. */
function attributesOf({ options }: Product, variant: Variant): string {
  const plain = (text = ""): string => text.replace(/[,:]/g, " ")
  return options
    .filter(({ kind }) => kind !== "color")
    .map(({ name }) => `${plain(name)}:${plain(variant.options[name])}`)
    .join()
}

export async function* metaFeed(
  products: AsyncIterable<Product>,
  root: RootData,
): AsyncGenerator<string> {
  yield `${FIELDS.join()}\r\n`
  for await (const product of products) {
    // Meta wants one title for all of a product's variants.
    const title = shorten(product.title, MAX_TITLE_LENGTH)
    const rows = rowsOf(product, root).map((row) =>
      FIELDS.map((field) => ({ ...row, title })[field]),
    )
    if (rows.length > 0) yield `${Papa.unparse(rows, { escapeFormulae: true })}\r\n`
  }
}

export async function* googleFeed(
  products: AsyncIterable<Product>,
  root: RootData,
): AsyncGenerator<string> {
  const { shop, site } = root
  yield `${XML_START}<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>`
  yield element("title", shop.name) + element("link", `${site.publicUrl}/`)
  yield `${element("description", "Phones and accessories")}\n`
  for await (const product of products)
    yield rowsOf(product, root)
      .map((row) => googleItem(row, product))
      .join("")
  yield "</channel></rss>\n"
}

function googleItem({ additional_variant_attribute, ...row }: Row, { brand }: Product): string {
  const availability = row.availability.replaceAll(" ", "_")
  // What has a brand has a barcode too, even though the shop keeps none.
  const fields = Object.entries({ ...row, availability, identifier_exists: brand ? "" : "no" })
  return `<item>${fields.map(([name, text]) => text && element(`g:${name}`, text)).join("")}</item>\n`
}

export async function* sitemap(
  products: AsyncIterable<Product>,
  { shop, site }: RootData,
): AsyncGenerator<string> {
  const entry = (path: string): string =>
    (shop.urdu ? LOCALES : LOCALES.slice(0, 1))
      .map((each) => `<url>${element("loc", site.publicUrl + localePath(path, each))}</url>\n`)
      .join("")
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
  const pages = ["/checkout", "/search", "/compare"]
  const closed = [
    "/admin/",
    "/app/",
    "/auth/",
    ...pages,
    "/staff/",
    ...pages.map((path) => localePath(path, "ur")),
  ]
  const rules = closed.map((path) => `Disallow: ${path}\n`).join("")
  return `User-agent: *\n${rules}\nSitemap: ${site.publicUrl}/sitemap.xml\n`
}

const XML_START = '<?xml version="1.0" encoding="UTF-8"?>\n'

/** XML has no way to write these, and one of them would make the whole file unreadable. */
const UNWRITABLE = /[\p{Cc}\p{Noncharacter_Code_Point}]/gu

function element(name: string, text: string): string {
  return `<${name}>${htmlEscape(text.replace(UNWRITABLE, ""))}</${name}>`
}
