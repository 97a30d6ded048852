// What an answer of Medusa's Store API may hold. A relation that is not named here is left out.
import { LOW_STOCK } from "#contract/limits"
import { routeOf } from "../../medusa-patches/matched-route"
import { isMedusas } from "../access/routes"
import { actorIdOf, guard } from "./guard"

type Row = Record<string, unknown>

/** For each kind of record, its relations and the kind that each leads to. `plain` has none. */
const RELATIONS = {
  answer: {
    address: "plain",
    addresses: "plain",
    cart: "cart",
    collection: "group",
    collections: "group",
    currencies: "plain",
    currency: "plain",
    customer: "customer",
    error: "plain",
    locales: "plain",
    order: "order",
    orders: "order",
    payment_collection: "payment",
    payment_providers: "plain",
    product: "product",
    product_categories: "category",
    product_category: "category",
    product_option: "option",
    product_options: "option",
    product_tag: "group",
    product_tags: "group",
    product_type: "group",
    product_types: "group",
    products: "product",
    region: "region",
    regions: "region",
    return: "return",
    return_reason: "reason",
    return_reasons: "reason",
    shipping_option: "shipping",
    shipping_options: "shipping",
    variant: "variant",
    variants: "variant",
  },
  plain: {},
  product: {
    categories: "category",
    collection: "plain",
    images: "plain",
    options: "option",
    tags: "plain",
    type: "plain",
    variants: "variant",
  },
  variant: { images: "plain", options: "value", prices: "price", product: "product" },
  option: { values: "plain" },
  value: { option: "plain" },
  price: {},
  group: { products: "product" },
  category: { category_children: "category", parent_category: "category", products: "product" },
  region: { countries: "plain", payment_providers: "plain" },
  customer: { addresses: "plain", orders: "order" },
  cart: {
    billing_address: "plain",
    credit_lines: "plain",
    customer: "customer",
    items: "line",
    payment_collection: "payment",
    promotions: "promotion",
    region: "region",
    shipping_address: "plain",
    shipping_methods: "line",
  },
  order: {
    billing_address: "plain",
    cart: "plain",
    credit_lines: "plain",
    customer: "customer",
    fulfillments: "plain",
    items: "line",
    payment_collections: "payment",
    promotions: "promotion",
    shipping_address: "plain",
    shipping_methods: "line",
  },
  line: {
    adjustments: "plain",
    detail: "plain",
    product: "product",
    tax_lines: "plain",
    variant: "variant",
  },
  promotion: { application_method: "plain" },
  payment: { payment_providers: "plain", payment_sessions: "plain", payments: "plain" },
  return: { items: "plain", shipping_methods: "line" },
  reason: { parent_return_reason: "reason", return_reason_children: "reason" },
  shipping: {
    prices: "charge",
    provider: "plain",
    rules: "plain",
    service_zone: "zone",
    type: "plain",
  },
  charge: { price_rules: "plain" },
  zone: { fulfillment_set: "zone", geo_zones: "plain", location: "zone", address: "plain" },
} as const

type Kind = keyof typeof RELATIONS

/** Columns that hold JSON, and so look like relations. */
const JSON_COLUMN =
  /^(raw_\w+|\w*metadata|data|summary|calculated_price|variant_option_values|value)$/

/** Staff's ids, which Medusa writes on what they make. */
const STAFF_COLUMNS = ["created_by", "marked_shipped_by"]

function isShown(kind: Kind, row: Row, customerId?: string): boolean {
  if (kind === "customer") return row.id === customerId
  if (kind === "category") return row.is_internal !== true && row.is_active !== false
  // A price list may be a draft, a sale to come, or one group's. `calculated_price` applies it.
  if (kind === "price") return !row.price_list_id && !row.rules_count
  return true
}

function columnOf(name: string, value: unknown, customerId?: string): unknown {
  if (name === "customer_id") return value === customerId ? value : null
  if (STAFF_COLUMNS.includes(name)) return null
  if (name !== "inventory_quantity" || typeof value !== "number") return value
  return Math.min(Math.max(value, 0), LOW_STOCK + 1)
}

function publicRow(kind: Kind, row: Row, customerId?: string): Row {
  const relations: Partial<Record<string, Kind>> = RELATIONS[kind]
  const entries = Object.entries(row).flatMap(([name, value]): [string, unknown][] => {
    if (typeof value !== "object" || !value || JSON_COLUMN.test(name)) {
      return [[name, columnOf(name, value, customerId)]]
    }
    // The answer to a deletion has the record that the deleted one was part of.
    const parent = row.object === "address" ? "customer" : "cart"
    const related = kind === "answer" && name === "parent" ? parent : relations[name]
    if (!related) return []
    const shown = ([value].flat() as (Row | null)[])
      .filter((each) => each && isShown(related, each, customerId))
      .map((each) => publicRow(related, each as Row, customerId))
    return [[name, Array.isArray(value) ? shown : (shown[0] ?? null)]]
  })
  return Object.fromEntries(entries)
}

/** `answer` is plain JSON, and `customerId` is the caller's. */
function publicAnswer(answer: Row, customerId?: string): Row {
  return publicRow("answer", answer, customerId)
}

/**
 * Looks at the answer and not at `fields`, because Medusa's routes add relations of their own, and
 * `*products` brings some that nobody named.
 */
export const showOnlyPublic = guard((req, res) => {
  const route = routeOf(req)?.name
  if (!isMedusas(route)) return
  const send = res.json.bind(res)
  res.json = (answer: unknown) => {
    if (res.statusCode >= 400) return send(answer)
    const plain = JSON.parse(JSON.stringify(answer)) as { customer?: { id?: string } }
    // This caller's token is older than the customer that it has just made.
    const callerId = route === "POST /store/customers" ? plain.customer?.id : actorIdOf(req)
    return send(publicAnswer(plain, callerId))
  }
})
