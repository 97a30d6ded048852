// Previews against the demo's products, without a shop: reading and matching are pure.
import { BRAND_NAMES, CATEGORY_NAMES } from "#contract/taxonomy"
import { demoProducts } from "../../../seed/products"
import { Previewer } from "../../../src/domain/prices/preview"

const termsOf = (names) => Object.entries(names).map(([handle, name]) => ({ handle, name }))

const products = demoProducts.map(
  ({ handle, title, brand = null, category, sold_out = false }) => ({
    ...{ id: `prod_${handle}`, handle, title, brand, sold_out, hidden: false },
    categories: [category],
    created_at: new Date(0),
  }),
)

const demoItems = demoProducts.flatMap(({ handle, title, variants }) =>
  variants.map(({ options: { Color = null, ...options }, ...variant }, at) => {
    const { RAM = null, Storage = null, ...others } = options
    return {
      ...{ pta_status: null, condition: null, warranty: null, stock: null, ...variant },
      ...{ id: `variant_${handle}_${at}`, product_id: `prod_${handle}`, title },
      ...{ options, others, ram: RAM, storage: Storage, color: Color },
      ...{ sku: `${handle}-${at}`.toUpperCase(), sold_out: false, sale: null, reserved: 0 },
    }
  }),
)

const previewer = await Previewer.of({
  read_at: new Date(),
  brands: termsOf(BRAND_NAMES),
  categories: termsOf(CATEGORY_NAMES),
  products,
  colors: demoItems.flatMap(({ color }) => color ?? []),
  items: async ({ ids = [], productIds = [], skus = [] }) =>
    demoItems.filter(
      ({ id, product_id, sku }) =>
        ids.includes(id) || productIds.includes(product_id) || skus.includes(sku.toLowerCase()),
    ),
  specs: async () => new Map(),
  problemWith: () => undefined,
})

export async function preview(
  text: string,
  name = "rates.csv",
  { answers = {}, columns = {} } = {},
) {
  const file = { name, bytes: Buffer.from(text) }
  const list = await previewer.read(file, {
    given: columns,
    wasChosen: () => false,
    keep: async () => {},
  })
  const { rows, changes, reading } = await previewer.plan(list, {
    kind: list.kind,
    markup: null,
    category: previewer.lookup.categories[0],
    matches: new Map(),
    answers: new Map(Object.entries(answers)),
  })
  return { rows, changes, ...reading }
}

export const paste = (text: string, options?) => preview(text, "list.txt", options)

/** What would go on sale, by line: `2 Oppo A60 8GB / 128GB 47500`, with `new` before what is added. */
export function onSale({ rows }) {
  return rows
    .filter(({ action }) => action === "update" || action === "create")
    .map(({ line, action, title, choice, price }) => {
      const own = choice.replace(/(?:^| · )\d+ colors$/, "")
      return [line, action === "create" && "new", title, own, price].filter(Boolean).join(" ")
    })
}

/** The lines of the text that are neither a row, nor a heading, nor listed as not used. */
export function unaccounted(text: string, { rows, headings, unread }) {
  const lines = new Set([...rows, ...headings, ...unread].map(({ line }) => line))
  return text.split("\n").filter((words, at) => /[^\s,;]/.test(words) && !lines.has(at + 1))
}
