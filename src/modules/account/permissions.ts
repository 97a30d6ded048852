/** Where an assistant may write. A route that Medusa adds later is for owners until it is here. */
const ASSISTANT_AREAS = new Set([
  "carousel",
  "catalog",
  "chat-orders",
  "claims",
  "collections",
  "customers",
  "draft-orders",
  "empty-searches",
  "exchanges",
  "fulfillments",
  "inventory-items",
  "order-changes",
  "order-edits",
  "orders",
  "payment-collections",
  "payments",
  "price-lists",
  "price-sheets",
  "product-categories",
  "product-options",
  "product-tags",
  "product-types",
  "products",
  "reservations",
  "returns",
  "stock-alerts",
  "uploads",
  "views",
])

/** Where reading is as good as a key. */
const OWNER_AREAS = new Set(["api-keys", "backups", "invites", "team", "workflows-executions"])

/** `path` is what follows `/admin`. */
export function assistantMay(method: string, path: string, userId: string): boolean {
  const [area = "", ...rest] = path.toLowerCase().split("/").filter(Boolean)
  if (OWNER_AREAS.has(area)) return false
  if (method === "GET" || method === "HEAD") return true
  if (area === "users")
    return method === "POST" && ["me", userId.toLowerCase()].includes(rest.join("/"))
  return ASSISTANT_AREAS.has(area) || (area === "sales-channels" && rest[1] === "products")
}
