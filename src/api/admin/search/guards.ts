import type { MiddlewareRoute } from "@medusajs/framework/http"
import { forbidden } from "../../../refusals"
import { isOwner } from "../../access/guards"
import { guard } from "../../guards/guard"
import { on } from "../../on"

/** What an assistant can also list by its own route. */
const ASSISTANTS_ENTITIES = [
  "order",
  "product",
  "product_variant",
  "product_category",
  "product_collection",
  "customer",
  "customer_group",
  "inventory_item",
  "promotion",
  "campaign",
  "price_list",
  "user",
  "region",
  "tax_region",
  "return_reason",
  "sales_channel",
  "product_type",
  "product_tag",
  "stock_location",
  "shipping_profile",
]

// The dashboard asks for every kind at once, so the rest are left out and not refused.
const narrowForAssistants = guard(async (req) => {
  if (await isOwner(req)) return
  const query = req.validatedQuery as { entity?: string[] }
  const asked = query.entity?.length ? query.entity : ASSISTANTS_ENTITIES
  query.entity = asked.filter((entity) => ASSISTANTS_ENTITIES.includes(entity))
  if (query.entity.length === 0) forbidden("Only an owner can do this.")
})

export const searchMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/search", narrowForAssistants),
]
