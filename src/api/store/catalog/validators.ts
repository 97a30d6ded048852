import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { SORTS } from "#contract/catalog"
import { MAX_SEARCH_LENGTH } from "#contract/limits"
import { CONDITION_LABELS, type Condition } from "#contract/product"
import { normalizeCapacity } from "../../../modules/catalog/present/options"
import { anyOf, numeric, pageLimit, pageOffset, rupees, text, validQuery } from "../../validation"

const word = text(100)
const handles = anyOf(text(500))
const capacity = word.transform(normalizeCapacity)
const flag = z.stringbool({ error: "Must be true or false." })

const catalogQuery = z
  .strictObject({
    q: text(MAX_SEARCH_LENGTH),
    category: anyOf(word),
    brand: anyOf(word),
    min_price: numeric(rupees),
    max_price: numeric(rupees),
    ram: anyOf(capacity),
    storage: anyOf(capacity),
    condition: anyOf(z.enum(Object.keys(CONDITION_LABELS) as Condition[])),
    in_stock: flag,
    fits: handles,
    mystery: flag,
    sort: z.enum(SORTS),
    limit: pageLimit,
    offset: pageOffset,
  })
  .partial()

// A form sends the fields that were left empty too.
const withoutEmpty = (query: object): object =>
  Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ""))

export const catalogMiddlewares: MiddlewareRoute[] = [
  {
    matcher: "/store/catalog",
    methods: ["GET"],
    middlewares: [validQuery(z.preprocess(withoutEmpty, catalogQuery))],
  },
  {
    matcher: "/store/suggestions",
    methods: ["GET"],
    middlewares: [validQuery(z.strictObject({ for: handles }))],
  },
]
