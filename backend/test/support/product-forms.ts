import { randomUUID } from "node:crypto"
import { unique, type Admin } from "./admin"
import { checkout, line } from "./orders"

export function variantForm(fields = {}) {
  return {
    options: {},
    color: null,
    price: 1000,
    earlier_price: null,
    stock: null,
    sold_out: false,
    pta_status: null,
    condition: null,
    warranty: null,
    ...fields,
  }
}

/** The body of `POST /admin/catalog`. Its options and colours are those that the variants name. */
export function newProduct(fields = {}, variants: object[] = [{}]) {
  const all = variants.map(variantForm)
  const colors = new Set(all.flatMap(({ color }) => color ?? []))
  return {
    key: randomUUID(),
    title: unique("Form product"),
    description: null,
    notes: null,
    specs: [],
    fits: [],
    category: "gadget",
    brand: null,
    images: [],
    colors: [...colors].map((name) => ({ name, hex: "#000000", image: null })),
    options: Object.keys(all[0].options),
    variants: all,
    sold_out: false,
    hidden: false,
    ...fields,
  }
}

const EVERYTHING =
  "*categories,*tags,*images,*sales_channels,*options,*options.values,*variants,*variants.options," +
  "*variants.prices,*variants.inventory_items,*variants.inventory_items.inventory.location_levels"

/** Without what differs between two readings of one product: dates, and the order of its rows. */
function settled(key: string, value) {
  if (key === "updated_at") return undefined
  const unordered = Array.isArray(value) && key !== "images"
  return unordered ? value.toSorted((a, b) => String(a.id).localeCompare(b.id)) : value
}

export const contentOf = (product) => JSON.parse(JSON.stringify(product, settled))

/** Makes and edits products as the staff's form does. */
export function productForms(admin: Admin) {
  const pathOf = ({ id }) => `/admin/catalog/${id}`
  return {
    create: async (fields?, variants?) =>
      (await admin.post("/admin/catalog", newProduct(fields, variants))).product,
    read: async (product) => (await admin.get(pathOf(product))).product,
    save: async (product, fields = {}) =>
      (await admin.post(pathOf(product), { ...product, ...fields })).product,
    attempt: (product, fields = {}) =>
      admin.send("POST", pathOf(product), { ...product, ...fields }),
    inMedusa: async ({ id }) =>
      (await admin.get(`/admin/products/${id}?fields=${EVERYTHING}`)).product,
    inShop: ({ handle }) => admin.store.send("GET", `/store/catalog/${encodeURIComponent(handle)}`),

    async confirmOrder(variant, quantity = 1) {
      const { order } = (await checkout(admin.store, [line(variant, quantity)])).body
      await admin.post(`/admin/draft-orders/${order.id}/convert-to-order`)
      return order
    },

    async dispatch({ id }) {
      const { items } = (await admin.get(`/admin/orders/${id}`)).order
      await admin.post(`/admin/orders/${id}/fulfillments`, {
        location_id: admin.shop.default_location_id,
        items: items.map(({ id, quantity }) => ({ id, quantity })),
      })
    },
  }
}

/** The fields for a save that changes only the variant at one place. */
export function withVariant({ variants }, place: number, fields: object) {
  return { variants: variants.with(place, { ...variants[place], ...fields }) }
}
