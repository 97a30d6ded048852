import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { MAX_PAGE_SIZE, MAX_SEARCH_LENGTH } from "#contract/limits"
import { CONDITIONS, PTA_LABELS, type PtaStatus } from "#contract/product"
import {
  PRODUCT_CONCERNS,
  PRODUCT_MESSAGES,
  type NewProduct,
  type ProductEdit,
} from "#contract/product-form"
import {
  anyOf,
  pageLimit,
  pageOffset,
  paging,
  recordId,
  text,
  uuid,
} from "#contract/schemas/fields"
import { reservedNameIn } from "../../../domain/products/validation"
import { on, validBody, validQuery } from "../../validation"

// Only the shape. The form's rules are in the save, which knows what the product has already.

const optionalText = z.string().nullable()
const price = z.number(PRODUCT_MESSAGES.priceNotANumber)
const stock = z.number().nullable()

const variant = z.object({
  id: z.string().optional(),
  sku: text(100).optional(),
  options: z.record(z.string(), z.string()),
  color: optionalText,
  price,
  earlier_price: price.nullable(),
  stock,
  stock_shown: stock.optional(),
  sold_out: z.boolean(),
  pta_status: z.enum(Object.keys(PTA_LABELS) as PtaStatus[]).nullable(),
  condition: z.enum(CONDITIONS).nullable(),
  warranty: optionalText,
})

const color = z.object({
  name: z.string(),
  hex: z
    .string()
    .toLowerCase()
    .regex(/^#[\da-f]{6}$/, "Must be a color such as #1a2b3c."),
  image: optionalText,
})

const form = z
  .object({
    title: z.string(PRODUCT_MESSAGES.nameRequired),
    description: optionalText,
    notes: optionalText,
    specs: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
    fits: z.array(recordId).default([]),
    category: optionalText,
    brand: optionalText,
    images: z.array(z.string()),
    colors: z.array(color),
    options: z.array(z.string()),
    variants: z.array(variant).min(1, "A product needs at least one variant."),
    sold_out: z.boolean(),
    hidden: z.boolean(),
  })
  .superRefine((fields, context) => {
    const problem = reservedNameIn(fields)
    if (problem) context.addIssue(problem)
  })

const newProduct = form.safeExtend({ key: uuid }) satisfies z.ZodType<NewProduct>
const productEdit = form.safeExtend({ revision: z.string() }) satisfies z.ZodType<ProductEdit>

const listQuery = z
  .strictObject({
    q: text(MAX_SEARCH_LENGTH),
    id: anyOf(recordId, MAX_PAGE_SIZE),
    category: text(100),
    concern: z.enum(PRODUCT_CONCERNS),
    limit: pageLimit,
    offset: pageOffset,
  })
  .partial()

// A product with all the variants that it may have is more than Medusa's 100 kB.
const saving = { methods: ["POST" as const], bodyParser: { sizeLimit: "500kb" } }

export const staffCatalogMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/catalog", validQuery(listQuery)),
  on("GET", "/admin/deleted-products", validQuery(paging)),
  { matcher: "/admin/catalog", ...saving, middlewares: [validBody(newProduct)] },
  { matcher: "/admin/catalog/:id", ...saving, middlewares: [validBody(productEdit)] },
]
