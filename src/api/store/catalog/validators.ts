import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { SORTS } from "#contract/catalog"
import { MAX_SEARCH_LENGTH } from "#contract/limits"
import { CONDITIONS } from "#contract/product"
import {
  anyOf,
  numeric,
  pageLimit,
  pageOffset,
  queryFlag,
  rupees,
  text,
} from "#contract/schemas/fields"
import { normalizeCapacity } from "../../../domain/products/options"
import { limitEmptySearches } from "../../guards/limits"
import { on, validBody, validQuery } from "../../validation"

const word = text(100)
const handles = anyOf(text(500))
const capacity = word.transform(normalizeCapacity)

const catalogQuery = z
  .strictObject({
    q: text(MAX_SEARCH_LENGTH),
    category: anyOf(word),
    brand: anyOf(word),
    min_price: numeric(rupees),
    max_price: numeric(rupees),
    ram: anyOf(capacity),
    storage: anyOf(capacity),
    condition: anyOf(z.enum(CONDITIONS)),
    pta: anyOf(z.enum(["approved", "not_approved"])),
    on_sale: queryFlag,
    in_stock: queryFlag,
    fits: handles,
    mystery: queryFlag,
    sort: z.enum(SORTS),
    limit: pageLimit,
    offset: pageOffset,
  })
  .partial()

// A form sends the fields that were left empty too.
const withoutEmpty = (query: object): object =>
  Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ""))

export const catalogMiddlewares: MiddlewareRoute[] = [
  on("GET", "/store/catalog", validQuery(z.preprocess(withoutEmpty, catalogQuery))),
  on("GET", "/store/suggestions", validQuery(z.strictObject({ for: handles }))),
]

const search = z.strictObject({ q: text(MAX_SEARCH_LENGTH) })

export const emptySearchMiddlewares: MiddlewareRoute[] = [
  on("POST", "/store/empty-searches", limitEmptySearches, validBody(search)),
]
