import type { UpdateProductDTO } from "@medusajs/framework/types"
import { z } from "@medusajs/framework/zod"
import { invalid } from "../../../errors"
import { pictureAddress } from "../metadata"
import type { StoredTaxonomyEntry } from "../taxonomy"
import { edited, type ProductChange } from "./change"

type Details = Omit<UpdateProductDTO, "variants">

/** The product's own fields, of which only the edited ones are set. */
export function planDetails(edit: ProductChange): Details {
  const { wanted, shown, stored, shop } = edit
  const { brands, categories } = shop.taxonomy
  const has = (field: keyof ProductChange["wanted"]): boolean => edited(edit, field).length > 0
  const details: Details = has("images") ? planPictures(edit) : {}
  if (has("title")) details.title = wanted.title
  if (has("description")) details.description = wanted.description
  if (has("hidden")) details.status = wanted.hidden ? "draft" : "published"
  if (has("brand")) details.collection_id = idsOf(wanted.brand, brands, "brand")[0] ?? null
  if (has("category")) {
    const [left] = idsOf(shown.category, categories, "category")
    const others = stored.categories.map(({ id }) => id).filter((id) => id !== left)
    details.category_ids = [
      ...new Set([...others, ...idsOf(wanted.category, categories, "category")]),
    ]
  }
  // Medusa merges these into the metadata, and takes an empty text for "remove".
  const metadata = edited(edit, "notes", "specs", "fits", "sold_out", "colors").map(
    (key): [string, unknown] => [key, key === "colors" ? planColors(edit) : wanted[key] || ""],
  )
  return metadata.length > 0 ? { ...details, metadata: Object.fromEntries(metadata) } : details
}

function idsOf(handle: string | null, entries: StoredTaxonomyEntry[], kind: string): string[] {
  const ids = entries.filter((entry) => entry.handle === handle).map(({ id }) => id)
  if (handle && ids.length === 0) invalid(`The shop has no ${kind} "${handle}".`)
  return ids
}

function planPictures({ wanted, stored }: ProductChange): Details {
  const [first = null] = wanted.images
  const ids = new Map(stored.images.map(({ id, url }) => [url, id]))
  const staysApart = first !== null && first === stored.thumbnail && !ids.has(first)
  const unshown = stored.images.map(({ url }) => url).filter((url) => !pictureAddress.parse(url))
  const gallery = [...wanted.images.slice(staysApart ? 1 : 0), ...unshown]
  return {
    thumbnail: first,
    images: gallery.map((url) => (ids.has(url) ? { id: ids.get(url), url } : { url })),
  }
}

const anyFields = z.record(z.string(), z.unknown()).catch({})

function planColors({ wanted, shown, stored }: ProductChange): Record<string, unknown> {
  const before = new Map(Object.entries(anyFields.parse(stored.metadata?.colors)))
  const looks = new Map(before)
  for (const { name } of shown.colors) looks.delete(name)
  for (const { name, hex, image } of wanted.colors) {
    looks.set(name, { ...anyFields.parse(before.get(name)), hex, image })
  }
  return Object.fromEntries(looks)
}
