import type { Product } from "#contract/product"
import Papa from "papaparse"
import { advertsOf } from "~/features/found/offers.server"
import type { RootData } from "~/features/shop/use-shop"
import { shorten } from "~/lib/head-tags"
import { element, XML_START } from "./xml"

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
] as const

type Row = Record<(typeof FIELDS)[number], string>

/** The stricter of the two catalogues' limits. */
const MAX_TITLE_LENGTH = 150
const MAX_DESCRIPTION_LENGTH = 5000

/** Both catalogues refuse an item without a picture. */
function rowsOf(product: Product, { shop, site }: RootData): Row[] {
  return advertsOf(product, site).flatMap(({ variant, image, condition, link, ...words }) =>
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
        }
      : [],
  )
}

export async function* metaFeed(
  products: AsyncIterable<Product>,
  root: RootData,
): AsyncGenerator<string> {
  yield `${FIELDS.join()}\r\n`
  for await (const product of products) {
    const rows = rowsOf(product, root).map((row) => FIELDS.map((field) => row[field]))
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
  for await (const product of products) yield rowsOf(product, root).map(googleItem).join("")
  yield "</channel></rss>\n"
}

function googleItem(row: Row): string {
  const availability = row.availability.replaceAll(" ", "_")
  // The shop keeps no barcodes, which Google asks for unless it is told so.
  const fields = Object.entries({ ...row, availability, identifier_exists: "no" })
  return `<item>${fields.map(([name, text]) => text && element(`g:${name}`, text)).join("")}</item>\n`
}
