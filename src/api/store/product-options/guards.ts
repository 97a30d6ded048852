import type { MiddlewareRoute } from "@medusajs/framework/http"
import { graph } from "../../../queries/graph"
import { notFound } from "../../../refusals"
import { guard } from "../../guards/guard"
import { on } from "../../on"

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
