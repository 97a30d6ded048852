import type { MiddlewareRoute } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { TAXONOMY_KINDS } from "#contract/taxonomy"
import { kindOf } from "../../domain/products/options"
import { forbidden, notAllowed, notFound } from "../../errors"
import { CATALOG, type PriceRequest } from "../../modules/catalog"
import { refusedCuts } from "../../queries/accounts/assistants"
import { graph } from "../../queries/graph"
import { findFreeHandle, type HandleKind } from "../../queries/products/products"
import { handleLock, productLock } from "../../workflows/lock"
import { noteForBin } from "../../workflows/products/bin"
import { renameColor } from "../../workflows/products/rename-color"
import { on } from "../validation"
import { guard, holdLock, holdTransaction } from "./guard"

const NOT_IDS = ["batch", "export", "import", "imports"]

// A save reads the product and then writes it, and must not undo what the dashboard did between.
const lockProduct = guard(async (req, res) => {
  const id = String(req.params.id)
  if (req.method !== "GET" && !NOT_IDS.includes(id)) await holdLock(req, res, productLock({ id }))
})

/** Cut off halfway, each would leave variants without prices or stock. */
const SAVES = [
  "",
  "/batch",
  "/:id",
  "/:id/variants",
  "/:id/variants/batch",
  "/:id/variants/:variant_id",
]

const noteBatchForBin = guard<{ delete?: string[] }>(async ({ scope, validatedBody }) => {
  for (const id of validatedBody.delete ?? []) await noteForBin(scope, id)
})

export const productMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/products/:id", middlewares: [lockProduct] },
  ...SAVES.map((path) => on("POST", `/admin/products${path}`, holdTransaction)),
  on("POST", "/admin/products/batch", noteBatchForBin),
]

type Named = Partial<Record<"handle" | "title" | "name", string>>
type Body = Named & { create?: Named[] }

/** Medusa's own handles collide, as to it "Galaxy S24+" is "Galaxy S24", or read `cables-/-leads`. */
function giveFreeHandles(kind: HandleKind, matcher: string, isBatch = false): MiddlewareRoute {
  const give = guard<Body>(async (req, res) => {
    // Medusa's validator has run by now.
    const body = req.validatedBody
    const all = isBatch ? (body.create ?? []) : [body]
    const lacking = all.filter(({ handle }) => !handle)
    if (lacking.length === 0) return

    await holdLock(req, res, handleLock(kind))
    for (const each of lacking) {
      const claimed = all.flatMap(({ handle }) => handle ?? [])
      each.handle = await findFreeHandle(req.scope, kind, each.title ?? each.name ?? "", claimed)
    }
  })
  return on("POST", matcher, give)
}

export const handleMiddlewares = [
  giveFreeHandles("product", "/admin/products"),
  giveFreeHandles("product", "/admin/products/batch", true),
  giveFreeHandles("brand", TAXONOMY_KINDS.brand.path),
  giveFreeHandles("category", TAXONOMY_KINDS.category.path),
]

const VARIANT_ID = /\bvariant_\w{1,40}\b/

/** Medusa has a dozen shapes of body that set a price. In each, it stands under its variant's id. */
function pricesIn(body: unknown, above?: string): PriceRequest[] {
  if (typeof body !== "object" || body === null) return []
  const fields = body as Record<string, unknown>
  const id = fields.variant_id ?? fields.id
  const variant_id = (typeof id === "string" && VARIANT_ID.exec(id)?.[0]) || above
  const price = fields.amount ?? fields.price
  return variant_id && typeof price === "number" && Number.isFinite(price)
    ? [{ variant_id, price: Math.round(price) }]
    : Object.values(fields).flatMap((inner) => pricesIn(inner, variant_id))
}

const recordPriceActor = guard(async ({ method, path, body, scope, auth_context }) => {
  if (method !== "POST") return
  const requests = pricesIn(body, VARIANT_ID.exec(path)?.[0])
  const [refused] = (await refusedCuts(scope, auth_context.actor_id, requests)).values()
  if (refused) forbidden(refused, "discount_too_large")
  await scope.resolve(CATALOG).prices.expect(requests, { by: auth_context.actor_id })
})

export const priceActorMiddlewares: MiddlewareRoute[] = [
  "/admin/catalog",
  "/admin/price-lists",
  "/admin/products",
].map((matcher) => ({ matcher, middlewares: [recordPriceActor] }))

// Medusa gives the options of drafts too, which tell of a product before it is on sale.
const OF_PUBLISHED = { products: { status: "published" } }

const listPublished = guard((req) => void Object.assign(req.filterableFields, OF_PUBLISHED))

const requirePublished = guard(async ({ scope, params: { id } }) => {
  const filters = { id, ...OF_PUBLISHED }
  const [option] = await graph(scope, { entity: "product_option", fields: ["id"], filters })
  if (!option) notFound("No published product has this option.")
})

export const productOptionMiddlewares: MiddlewareRoute[] = [
  on("GET", "/store/product-options", listPublished),
  on("GET", "/store/product-options/:id", requirePublished),
]

/** The shop knows these options by their names, and a colour's swatch and photo by the colour's. */
const keepOptionKind = guard<{ title?: string }>(
  async ({ scope, params, validatedBody: { title } }) => {
    const [option] = await scope
      .resolve(Modules.PRODUCT)
      .listProductOptions({ id: String(params.id) })
    if (
      !option ||
      !title ||
      kindOf(option.title) === "other" ||
      kindOf(option.title) === kindOf(title)
    )
      return
    notAllowed(
      `The shop's ${kindOf(option.title) === "color" ? "swatches" : "filters and price sheets"} find this option by its name, so it must stay "${option.title}".`,
    )
  },
)

const moveSwatches = guard<{ value?: string }>(
  async ({ scope, params, validatedBody: { value } }) => {
    if (value) await renameColor(scope, String(params.value_id), value)
  },
)

// Medusa's export makes a column of each key in a variant's metadata, which its import refuses.
const exportWithoutMetadata = guard(({ queryConfig }) => {
  const isAll = (field: string): boolean => /^(\*variants|variants\.\*)$/.test(field)
  queryConfig.fields = queryConfig.fields
    .flatMap((field) => (isAll(field) ? EXPORTED_OF_VARIANT : field))
    .filter((field) => field !== "variants.metadata")
})

const EXPORTED_OF_VARIANT = [
  ...[
    "id",
    "title",
    "sku",
    "barcode",
    "ean",
    "upc",
    "allow_backorder",
    "manage_inventory",
    "variant_rank",
  ],
  ...[
    "hs_code",
    "origin_country",
    "mid_code",
    "material",
    "weight",
    "length",
    "height",
    "width",
    "thumbnail",
  ],
].map((field) => `variants.${field}`)

export const dashboardProductMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/product-options/:id", keepOptionKind),
  on("POST", "/admin/product-options/:id/values/:value_id", holdTransaction, moveSwatches),
  on("POST", "/admin/products/export", exportWithoutMetadata),
]
