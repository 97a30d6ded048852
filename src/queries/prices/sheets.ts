import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paging } from "#contract/limits"
import type {
  FailedPhoto,
  PricePage,
  PriceSheet,
  SheetPage,
  SheetSummary,
} from "#contract/price-sheet"
import type { TaxonomyEntry } from "#contract/taxonomy"
import { databaseOf } from "../../database"
import { sumOf } from "../../domain/orders/records"
import type { ExportedVariant } from "../../domain/prices/export"
import { configurationOf } from "../../domain/prices/lookup"
import type { Photo } from "../../domain/prices/plan/change"
import { keyOf } from "../../domain/prices/words/text"
import { productMetadata } from "../../domain/products/metadata"
import { picturesOf } from "../../domain/products/public-product"
import type { ProductRecord } from "../../domain/products/records"
import { environment } from "../../environment"
import { OUTBOX } from "../../modules/outbox"
import { PRICE_SHEETS } from "../../modules/price-sheets"
import { readActorNames } from "../accounts/team"
import { productsWithSku } from "../products/products"
import { readPriceLookup } from "./lookup"

async function readSheetActorNames(
  container: MedusaContainer,
): Promise<<Sheet extends SheetSummary>(sheet: Sheet) => Sheet> {
  const sign = await readActorNames(container)
  const named = (action: SheetSummary["applied"]): SheetSummary["applied"] => action && sign(action)
  return (sheet) => ({ ...sheet, applied: named(sheet.applied), undone: named(sheet.undone) })
}

export async function readSheet(
  container: MedusaContainer,
  id: string,
  withRows = true,
): Promise<PriceSheet> {
  const [sheet, named] = await Promise.all([
    container.resolve(PRICE_SHEETS).sheet(id, withRows),
    readSheetActorNames(container),
  ])
  const { jobs } =
    sheet.kind === "by_hand"
      ? { jobs: [] }
      : await container.resolve(OUTBOX).jobsIn<PhotoJob, FailedPhoto[] | string>(id)
  const waiting = sumOf(jobs, ({ state, payload }) =>
    state === "waiting" ? payload.photos.length : 0,
  )
  const failed = jobs.toReversed().flatMap(({ state, payload: { title, photos }, result }) => {
    if (state === "waiting" || !result) return []
    return typeof result === "string"
      ? photos.map(({ url }) => ({ title, url, reason: result }))
      : result
  })
  return named({ ...sheet, photos: { waiting, failed } })
}

/** One product's photos, in the queue. Its lane is its sheet's id. */
export interface PhotoJob {
  product_id: string
  title: string
  photos: Photo[]
  /** Of the product in the sheet's journal. */
  position: number
}

export async function readSheetPage(container: MedusaContainer, page: Paging): Promise<SheetPage> {
  const { sheets, count } = await container.resolve(PRICE_SHEETS).list(page)
  return { sheets: sheets.map(await readSheetActorNames(container)), count }
}

export interface PriceQuery extends Paging {
  q: string
}

/** From Medusa itself, hidden products included, by brand and name. */
export async function readPricePage(
  container: MedusaContainer,
  { q, limit, offset }: PriceQuery,
): Promise<PricePage> {
  const lookup = await readPriceLookup(container)
  const brands = new Map(lookup.brands.map(({ handle, name }) => [handle, name]))
  const words = q.split(/\s+/).map(keyOf).filter(Boolean)
  const bySku = new Set(await productsWithSku(container, q))
  const found = lookup.products
    .map((product) => ({ ...product, brand: brands.get(product.brand ?? "") ?? null }))
    .filter(
      ({ id, brand, title }) =>
        bySku.has(id) || words.every((word) => keyOf(`${brand ?? ""}${title}`).includes(word)),
    )
  const page = found.slice(offset, offset + limit)
  const items = await lookup.items({ productIds: page.map(({ id }) => id) })
  const lines = page.flatMap(({ id: product_id, title, brand, sold_out }) =>
    items
      .filter((item) => item.product_id === product_id)
      .map(({ id: variant_id, color, price, stock, sale, condition, ...item }) => ({
        ...{ variant_id, product_id, title, brand, color, price, stock, sale, condition },
        sold_out: sold_out || item.sold_out,
        configuration: configurationOf(item),
      })),
  )
  return { lines, count: found.length }
}

const PRODUCTS_AT_ONCE = 250

export async function readExportedVariants(container: MedusaContainer): Promise<ExportedVariant[]> {
  const lookup = await readPriceLookup(container)
  const nameIn = (options: TaxonomyEntry[], handle?: string | null): string | null =>
    options.find((each) => each.handle === handle)?.name ?? null
  const exported: ExportedVariant[] = []
  for (let at = 0; at < lookup.products.length; at += PRODUCTS_AT_ONCE) {
    const products = lookup.products.slice(at, at + PRODUCTS_AT_ONCE)
    const productIds = products.map(({ id }) => id)
    const items = Map.groupBy(await lookup.items({ productIds }), (item) => item.product_id)
    const [specs, looks] = await Promise.all([
      lookup.specs(productIds),
      readLooks(container, productIds),
    ])
    for (const { id, handle, title, brand, categories, hidden, sold_out } of products) {
      const product = {
        ...{ handle, title, hidden },
        brand: nameIn(lookup.brands, brand),
        category: nameIn(lookup.categories, categories[0]),
        specs: specs.get(id) ?? [],
      }
      const {
        description = null,
        photos = [],
        colors = new Map<string, string>(),
      } = looks.get(id) ?? {}
      for (const [place, item] of (items.get(id) ?? []).entries()) {
        const once = place === 0 ? { description, photos } : { description: null, photos: [] }
        const color_photo = colors.get(item.color ?? "") ?? null
        exported.push({
          ...item,
          ...product,
          ...once,
          color_photo,
          sold_out: sold_out || item.sold_out,
        })
      }
    }
  }
  return exported
}

type Looks = Pick<ExportedVariant, "description" | "photos"> & { colors: Map<string, string> }

const LOOKS = `
  select id, description, thumbnail, metadata, (
    select coalesce(json_agg(json_build_object('url', url, 'rank', rank)), '[]')
    from image where product_id = product.id and deleted_at is null
  ) as images
  from product where id = any(?::text[])`

async function readLooks(container: MedusaContainer, ids: string[]): Promise<Map<string, Looks>> {
  const { rows } = await databaseOf(container).raw<{ rows: ProductRecord[] }>(LOOKS, [ids])
  const whole = (address: string): string =>
    address.startsWith("/") ? environment.PUBLIC_URL + address : address
  return new Map(
    rows.map((product) => {
      const colors = Object.entries(productMetadata.parse(product.metadata ?? {}).colors).flatMap(
        ([name, { image }]) => (image ? [[name, whole(image)] as const] : []),
      )
      return [
        product.id,
        {
          description: product.description,
          photos: picturesOf(product).map(whole),
          colors: new Map(colors),
        },
      ]
    }),
  )
}
