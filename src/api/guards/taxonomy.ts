import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { logoAddress, shownName } from "#contract/schemas/shop"
import {
  isStandard,
  MAX_TAXONOMY_NAME_LENGTH,
  TAXONOMY_KINDS,
  type TaxonomyKind,
} from "#contract/taxonomy"
import { invalid, notAllowed } from "../../errors"
import { graph } from "../../queries/graph"
import { ENTITIES } from "../../queries/products/products"
import { on, parse } from "../validation"
import { guard, type Guard } from "./guard"

type Row = Record<"id" | "handle", string> & Partial<Record<"name" | "title", string>>

const name = shownName(MAX_TAXONOMY_NAME_LENGTH, "Give it a name.").optional()

const BODIES = {
  brand: z.object({ title: name, metadata: z.object({ logo: logoAddress.optional() }).nullish() }),
  category: z.object({ name }),
}

/** "Spark X" and "sparkx" are one name to a shopper. */
function spelling(text = ""): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, "")
}

function requireFreeName(kind: TaxonomyKind): Guard {
  const { nameField } = TAXONOMY_KINDS[kind]
  return guard(async (req) => {
    const body = parse<Partial<Row>>(BODIES[kind], req.body ?? {})
    if (!body[nameField]) return
    const rows = await graph<Row>(req.scope, { entity: ENTITIES[kind], fields: ["id", nameField] })
    const twins = rows.filter((row) => spelling(row[nameField]) === spelling(body[nameField]))
    if (twins[0] && !twins.some(({ id }) => id === req.params.id)) {
      invalid(`There is already a ${kind} "${twins[0][nameField]}".`)
    }
  })
}

function keepStandardAddress(kind: TaxonomyKind): Guard {
  return guard(async (req) => {
    const [entry] = await graph<Row>(req.scope, {
      entity: ENTITIES[kind],
      fields: ["handle"],
      filters: { id: req.params.id },
    })
    if (!entry || !isStandard(kind, entry.handle)) return
    const { handle = entry.handle, is_active, is_internal } = req.body ?? {}
    if (req.method === "DELETE" || handle !== entry.handle || is_active === false || is_internal) {
      notAllowed(
        `A standard ${kind} has a fixed address in the shop. It can be renamed, but not removed, hidden or given another handle.`,
      )
    }
  })
}

export const taxonomyMiddlewares = (["brand", "category"] as const).flatMap(
  (kind): MiddlewareRoute[] => {
    const { path } = TAXONOMY_KINDS[kind]
    return [
      on("POST", path, requireFreeName(kind)),
      on("POST", `${path}/:id`, requireFreeName(kind), keepStandardAddress(kind)),
      on("DELETE", `${path}/:id`, keepStandardAddress(kind)),
    ]
  },
)
