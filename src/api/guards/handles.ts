import type { MiddlewareRoute } from "@medusajs/framework/http"
import { TERM_KINDS } from "#contract/taxonomy"
import { findFreeHandle, type Addressed } from "../../queries/free-handle"
import { handleLock } from "../../workflows/lock"
import { guard } from "./guard"
import { holdLock } from "./hold-lock"

type Named = Partial<Record<"handle" | "title" | "name", string>>
type Body = Named & { create?: Named[] }

/** Medusa's own handles collide: to it, "Galaxy S24+" is "Galaxy S24". */
function giveFreeHandles(kind: Addressed, matcher: string, isBatch = false): MiddlewareRoute {
  const give = guard(async (req, res) => {
    // Medusa's validator has run by now.
    const body = req.validatedBody as Body
    const all = isBatch ? (body.create ?? []) : [body]
    const lacking = all.filter(({ handle }) => !handle)
    if (lacking.length === 0) return

    await holdLock(req, res, handleLock(kind))
    for (const each of lacking) {
      const claimed = all.flatMap(({ handle }) => handle ?? [])
      each.handle = await findFreeHandle(req.scope, kind, each.title ?? each.name ?? "", claimed)
    }
  })
  return { matcher, methods: ["POST"], middlewares: [give] }
}

export const handleMiddlewares = [
  giveFreeHandles("product", "/admin/products"),
  giveFreeHandles("product", "/admin/products/batch", true),
  giveFreeHandles("brand", TERM_KINDS.brand.path),
  giveFreeHandles("category", TERM_KINDS.category.path),
]
