import type { MiddlewareRoute } from "@medusajs/framework/http"
import { productLock } from "../../../workflows/lock"
import { guard } from "../../guards/guard"
import { holdLock } from "../../guards/hold-lock"

const NOT_IDS = ["batch", "export", "import", "imports"]

// A save reads the product and then writes it, and must not undo what the dashboard did between.
const takeTurnsWithSaves = guard(async (req, res) => {
  const id = String(req.params.id)
  if (req.method !== "GET" && !NOT_IDS.includes(id)) await holdLock(req, res, productLock({ id }))
})

export const productMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/products/:id", middlewares: [takeTurnsWithSaves] },
]
