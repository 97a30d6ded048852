import type { MiddlewareRoute } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import { freeHandle, handleFor } from "#contract/handle"
import { isStandard, MAX_TERM_NAME_LENGTH, TERM_KINDS, type TermKind } from "#contract/taxonomy"
import { graph } from "../../queries/graph"
import { logoAddress, shownName } from "../admin/shop/fields"
import { parse } from "../validation"
import { guard, type Guard } from "./guard"

const { INVALID_DATA, NOT_ALLOWED } = MedusaError.Types

const ENTITIES = { brand: "product_collection", category: "product_category" }

type Row = Record<"id" | "handle", string> & Partial<Record<"name" | "title", string>>

const name = shownName(MAX_TERM_NAME_LENGTH, "Give it a name.").optional()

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

function requireFreeName(kind: TermKind): Guard {
  const { nameField } = TERM_KINDS[kind]
  return guard(async (req) => {
    const body = parse<Partial<Row>>(BODIES[kind], req.body ?? {})
    if (!body[nameField]) return
    const rows = await graph<Row>(req.scope, { entity: ENTITIES[kind], fields: ["id", nameField] })
    const twins = rows.filter((row) => spelling(row[nameField]) === spelling(body[nameField]))
    if (twins[0] && !twins.some(({ id }) => id === req.params.id)) {
      throw new MedusaError(INVALID_DATA, `There is already a ${kind} "${twins[0][nameField]}".`)
    }
  })
}

/** Medusa's own would be `cables-/-leads`, or one that a renamed term still has. */
function giveAddress(kind: TermKind): Guard {
  return guard(async (req) => {
    // Medusa's validator has run before any middleware of ours.
    const body = req.validatedBody as Partial<Row>
    if (body.handle) return
    const rows = await graph<Row>(req.scope, { entity: ENTITIES[kind], fields: ["handle"] })
    const taken = rows.map(({ handle }) => handle)
    body.handle = freeHandle(handleFor(body[TERM_KINDS[kind].nameField] ?? "", kind), taken)
  })
}

function keepStandardAddress(kind: TermKind): Guard {
  return guard(async (req) => {
    const [term] = await graph<Row>(req.scope, {
      entity: ENTITIES[kind],
      fields: ["handle"],
      filters: { id: req.params.id },
    })
    if (!term || !isStandard(kind, term.handle)) return
    const { handle = term.handle, is_active, is_internal } = req.body ?? {}
    if (req.method === "DELETE" || handle !== term.handle || is_active === false || is_internal) {
      const message = `A standard ${kind} has a fixed address in the shop. It can be renamed, but not removed, hidden or given another handle.`
      throw new MedusaError(NOT_ALLOWED, message)
    }
  })
}

export const termMiddlewares = (["brand", "category"] as const).flatMap(
  (kind): MiddlewareRoute[] => {
    const { path } = TERM_KINDS[kind]
    return [
      { matcher: path, methods: ["POST"], middlewares: [requireFreeName(kind), giveAddress(kind)] },
      { matcher: `${path}/:id`, methods: ["POST"], middlewares: [requireFreeName(kind)] },
      {
        matcher: `${path}/:id`,
        methods: ["POST", "DELETE"],
        middlewares: [keepStandardAddress(kind)],
      },
    ]
  },
)
