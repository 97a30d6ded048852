import type { MiddlewareRoute } from "@medusajs/framework/http"
import { productLock } from "../../../workflows/lock"
import { guard } from "../../guards/guard"
import { holdLock, holdTransaction } from "../../guards/hold-lock"
import { on } from "../../on"

const NOT_IDS = ["batch", "export", "import", "imports"]

// A save reads the product and then writes it, and must not undo what the dashboard did between.
const takeTurnsWithSaves = guard(async (req, res) => {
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

export const productMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/products/:id", middlewares: [takeTurnsWithSaves] },
  ...SAVES.map((path) => on("POST", `/admin/products${path}`, holdTransaction)),
]
