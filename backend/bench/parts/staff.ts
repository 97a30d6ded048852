import assert from "node:assert/strict"
import { randomUUID } from "node:crypto"
import type { DeskOrder } from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { Variant } from "#contract/product"
import type { SavedProduct } from "#contract/product-form"
import { startFirstRelease } from "../baselines/first-release"
import { medians, timed, type Task } from "../measure"
import type { BenchShops } from "../shops/bench-shops"
import { cycle, type Phone } from "../shops/products"
import type { Shop } from "../shops/shop"
import { atMost, figure, timesAsFast, type Row } from "../table"
import { untilShown } from "./freshness"
import { productAt } from "./orders"

type Work = (shop: Shop, phones: Phone[]) => Task

function post<Answer>({ staff }: Shop, path: string, body: object): Promise<Answer> {
  return staff.fetch<Answer>(`/admin/${path}`, { method: "POST", body })
}

async function write(shop: Shop, path: string, body: object): Promise<DeskOrder> {
  const keyed = path.endsWith("status") ? body : { key: randomUUID(), ...body }
  return (await post<{ order: DeskOrder }>(shop, `chat-orders${path}`, keyed)).order
}

/** One phone after another, each with counted stock. */
function selling(sell: (shop: Shop, variant: Variant) => Promise<[number, DeskOrder]>): Work {
  return (shop, phones) => {
    const inStock = phones.filter(({ counted }) => counted)
    let round = 0
    return async () => {
      const { variants } = await productAt(shop, cycle(inStock, ++round).handle)
      const variant = cycle(variants, round)
      const [took, order] = await sell(shop, variant)
      const paid = variant.price + order.delivery_charge
      assert.deepEqual([order.status, order.paid, order.total], ["delivered", paid, paid])
      return took
    }
  }
}

const orderSteps = selling(async (shop, variant) => {
  const customer = { name: "Bench", phone: "03001234567", address: "Blue Area" }
  const items = [{ variant_id: variant.id, quantity: 1 }]
  const { id, total } = await write(shop, "", { items, customer })
  return timed(async () => {
    for (const status of ["confirmed", "dispatched", "delivered"])
      await write(shop, `/${id}/status`, { status })
    return write(shop, `/${id}/payments`, { amount: total, method: "cash" })
  })
})

const counterSale = selling((shop, { id }) => {
  const sale = { items: [{ variant_id: id, quantity: 1 }], counter: { method: "cash" } }
  return timed(() => write(shop, "", sale))
})

type Save = (shop: Shop, product: SavedProduct, variant: Variant, price: number) => Promise<unknown>

/** Raises the price of a phone's last variant, which is on no card. Gives the time to the answer, or to the page. */
function repricing(save: Save, until: "answered" | "shown"): Work {
  return (shop, phones) => {
    let round = 0
    return async () => {
      const { id, handle, variants } = await productAt(shop, cycle(phones, ++round).handle)
      const { product } = await shop.staff.fetch<{ product: SavedProduct }>(`/admin/catalog/${id}`)
      const last = cycle(variants, variants.length - 1)
      const [page, price] = [`${shop.url}/products/${handle}?variant=${last.id}`, last.price + 1]
      await untilShown(page, formatRupees(last.price))
      const [answered] = await timed(() => save(shop, product, last, price))
      assert.equal((await productAt(shop, handle)).variants.at(-1)?.price, price)
      if (until === "answered") return answered
      return answered + (await timed(() => untilShown(page, formatRupees(price))))[0]
    }
  }
}

const byHand: Save = (shop, _, { id, price: from }, to) =>
  post(shop, "price-sheets/prices", { changes: [{ variant_id: id, price: { from, to } }] })

const byForm: Save = (shop, product, { id }, price) => {
  const variants = product.variants.map((each) => (each.id === id ? { ...each, price } : each))
  return post(shop, `catalog/${product.id}`, { ...product, description: `Now ${price}`, variants })
}

/** The staff's writes, beside the first release. */
export async function staff({ databases, shop, phones }: BenchShops): Promise<Row[]> {
  await using first = await startFirstRelease(databases)
  const both = (work: Work): Promise<[number, number]> =>
    medians(work(shop, phones), work(first, phones))
  const rows = [
    timesAsFast("An order confirmed, dispatched, delivered and paid", await both(orderSteps), 4),
    timesAsFast("A counter sale", await both(counterSale), 4),
  ]
  for (const [work, save] of Object.entries({
    "One price changed": byHand,
    "A product saved": byForm,
  })) {
    rows.push(timesAsFast(work, await both(repricing(save, "answered")), 3))
    const [ours, before] = await both(repricing(save, "shown"))
    rows.push({
      work: `${work}, until its cached page shows it`,
      ours: figure(ours, "ms"),
      baseline: figure(before, "ms"),
      result: figure(ours / before, "× the time"),
      goal: atMost(ours / before, 1, "×"),
    })
  }
  return rows
}
