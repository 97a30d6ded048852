import type { MiddlewareRoute } from "@medusajs/framework/http"
import { TERM_KINDS } from "#contract/taxonomy"
import { findFreeHandle, type Addressed } from "../../queries/free-handle"
import { handleLock } from "../../workflows/lock"
import { on } from "../on"
import { guard } from "./guard"
import { holdLock } from "./hold-lock"

type Named = Partial<Record<"handle" | "title" | "name", string>>
type Body = Named & { create?: Named[] }

/** Medusa's own handles collide, as to it "Galaxy S24+" is "Galaxy S24", or read `cables-/-leads`. */
function giveFreeHandles(kind: Addressed, matcher: string, isBatch = false): MiddlewareRoute {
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
  giveFreeHandles("brand", TERM_KINDS.brand.path),
  giveFreeHandles("category", TERM_KINDS.category.path),
]
