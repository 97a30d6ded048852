import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { graph } from "./graph"

/** What an id is the id of, by its field's name, or by the word before it in a path. */
const ENTITIES: Partial<Record<string, string>> = {
  addresses: "customer_address",
  "api-keys": "api_key",
  campaigns: "campaign",
  claims: "order_claim",
  collections: "product_collection",
  "customer-groups": "customer_group",
  customers: "customer",
  exchanges: "order_exchange",
  images: "product_image",
  "inventory-items": "inventory_item",
  inventory_item_id: "inventory_item",
  option_id: "shipping_option",
  parent_category_id: "product_category",
  "payment-collections": "payment_collection",
  "price-preferences": "price_preference",
  "product-categories": "product_category",
  products: "product",
  region_id: "region",
  "return-reasons": "return_reason",
  "sales-channels": "sales_channel",
  "shipping-options": "shipping_option",
  "shipping-profiles": "shipping_profile",
  shipping_option_id: "shipping_option",
  "stock-locations": "stock_location",
  variant_id: "product_variant",
  variants: "product_variant",
}

type Filters = { id: string } & Record<string, string>

async function isUnknown(
  container: MedusaContainer,
  name: string,
  filters: Filters,
): Promise<boolean> {
  // Query has no way in to these.
  if (name === "action_id") {
    return (await container.resolve(Modules.ORDER).listOrderChangeActions(filters)).length === 0
  }
  const entity = ENTITIES[name]
  if (!entity) return false
  return (await graph(container, { entity, fields: ["id"], filters })).length === 0
}

/** Says so if there is no such record. Says nothing of a name that isn't an id's. */
export async function describeUnknown(
  container: MedusaContainer,
  name: string,
  filters: Filters,
): Promise<string | undefined> {
  if (await isUnknown(container, name, filters)) {
    return `${name}: There is none with the id "${filters.id}".`
  }
}
