import { randomUUID } from "node:crypto"
import type { DeskOrder } from "#contract/desk"
import { normalizeImei } from "#contract/imei"
import { connect } from "../../cli/database/connect"
import type { Shop } from "./shop"

const DELIVERED = ["confirmed", "dispatched", "delivered"]

/** Each stands for a tenth of the orders. All of them are placed today. */
const SAMPLES = [
  { steps: [] },
  { steps: ["confirmed"] },
  { steps: ["confirmed", "dispatched"] },
  { steps: ["confirmed", "dispatched", "cancelled"] },
  { steps: DELIVERED },
  ...Array.from({ length: 5 }, () => ({ steps: DELIVERED, isPaid: true })),
] satisfies { steps: string[]; isPaid?: boolean }[]

export const COPIES_EACH = SAMPLES.length

const FIRST_NAMES =
  `Ali Ayesha Bilal Fatima Hamza Hira Imran Kashif Maryam Muhammad Nadia Omar Rabia
  Saad Sana Tariq Usman Waqas Zainab Zara`.split(/\s+/)
const LAST_NAMES = `Abbasi Ahmed Akhtar Baig Butt Chaudhry Dar Farooq Gill Hashmi Iqbal Javed Khan
  Lodhi Malik Mirza Niazi Qureshi Raja Rana Shah Sheikh Siddiqui`.split(/\s+/)

interface Buyer {
  name: string
  phone: string
  imei: string
  tracking: string
}

/** The details of an order, by its number. */
export function buyerOf(number: number): Buyer {
  const scattered = String((number * 7_654_321) % 10_000_000).padStart(7, "0")
  const imeis = [..."0123456789"].map((check) => `3520990${scattered}${check}`)
  return {
    name: `${FIRST_NAMES[number % FIRST_NAMES.length]} ${LAST_NAMES[number % LAST_NAMES.length]}`,
    phone: `+92300${scattered}`,
    imei: imeis.find(normalizeImei) ?? "",
    tracking: `LE${scattered}`,
  }
}

async function enterSamples({ staff }: Shop, variant_id: string): Promise<void> {
  const post = async (path: string, body: object): Promise<DeskOrder> => {
    const request = { method: "POST", body: { key: randomUUID(), ...body } }
    return (await staff.fetch<{ order: DeskOrder }>(`/admin/chat-orders${path}`, request)).order
  }
  for (const [place, sample] of SAMPLES.entries()) {
    const { name, phone, imei, tracking } = buyerOf(place + 1)
    const customer = { name, phone, address: "Blue Area" }
    const { id, items, total } = await post("", { items: [{ variant_id, quantity: 1 }], customer })
    const parcel = { tracking_number: tracking, imeis: { [items[0]?.id ?? ""]: [imei] } }
    for (const status of sample.steps) await post(`/${id}/status`, { status, ...parcel })
    if ("isPaid" in sample) await post(`/${id}/payments`, { amount: total, method: "cash" })
  }
}

/** The tables that the desk's lists read, each with the fields in which a copy differs. */
const COPIED = {
  order_address: "'first_name', buyer.name, 'phone', buyer.phone",
  order: "'display_id', buyer.number",
  order_summary: "",
  order_line_item: "",
  order_item: "",
  order_shipping_method: "",
  order_shipping: "",
  order_credit_line: "",
  order_transaction: "",
  fulfillment: `'delivery_address_id', null,
    'metadata', jsonb_build_object('tracking_number', buyer.tracking)`,
  order_fulfillment: "",
  chat_ticket: "'token', md5(buyer.phone)",
  imei_record: "'id', buyer.number, 'imei', buyer.imei",
}

/** How a row of each table finds its order, where it has no `order_id`. */
const OWNERS: Partial<Record<string, string>> = {
  order_address: "o.shipping_address_id = sample.id",
  order: "o.id = sample.id",
  order_line_item: "o.id in (select order_id from order_item where item_id = sample.id)",
  order_shipping_method:
    "o.id in (select order_id from order_shipping where shipping_method_id = sample.id)",
  fulfillment: "o.id in (select order_id from order_fulfillment where fulfillment_id = sample.id)",
  chat_ticket: "o.id = sample.id",
}

const ORDERS_AT_ONCE = 500

/** Takes ten orders through the desk, and copies their rows until there are so many. */
export async function addOrders(
  shop: Shop,
  databaseUrl: string,
  variantId: string,
  size: number,
): Promise<void> {
  await enterSamples(shop, variantId)
  await using database = await connect(databaseUrl)
  for (const table of Object.keys(COPIED)) {
    await database.query(`create temporary table "sample_${table}" as
      select o.display_id, to_jsonb(sample)::text as fields from "${table}" sample
      join "order" o on ${OWNERS[table] ?? "o.id = sample.order_id"}`)
  }
  for (let first = COPIES_EACH + 1; first <= size; first += ORDERS_AT_ONCE) {
    const length = Math.min(ORDERS_AT_ONCE, size - first + 1)
    const buyers = Array.from({ length }, (_, n) => ({ number: first + n, ...buyerOf(first + n) }))
    await database.query("begin")
    for (const [table, own] of Object.entries(COPIED)) {
      await database.query(
        `insert into "${table}" overriding system value
         select copy.* from json_to_recordset($1)
           as buyer (number int, name text, phone text, imei text, tracking text)
         join "sample_${table}" on display_id = (buyer.number - 1) % ${COPIES_EACH} + 1,
         jsonb_populate_record(null::"${table}", regexp_replace(
           fields, '"((ord|ful)[a-z]*_[0-9A-Z]{26})"', '"\\1_' || buyer.number || '"', 'g'
         )::jsonb || jsonb_build_object(${own})) as copy`,
        [JSON.stringify(buyers)],
      )
    }
    await database.query("commit")
    await database.query("analyze")
  }
  await database.query("vacuum analyze")
}
