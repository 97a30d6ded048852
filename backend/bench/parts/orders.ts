import assert from "node:assert/strict"
import { randomInt, randomUUID } from "node:crypto"
import type { CheckoutResult } from "#contract/checkout"
import { DEFAULT_DELIVERY_CHARGE } from "#contract/limits"
import type { Product, Variant } from "#contract/product"
import { medians, timed, type Task } from "../measure"
import { sampleOf } from "../probes"
import type { BenchShops } from "../shops/bench-shops"
import { cycle } from "../shops/products"
import type { Store } from "../shops/shop"
import { timesAsFast, type Row } from "../table"

const ADDRESS = {
  first_name: "Bench",
  city: "Islamabad",
  address_1: "Blue Area",
  country_code: "pk",
}

export async function productAt({ shopper }: Store, handle: string): Promise<Product> {
  return (await shopper.client.fetch<{ product: Product }>(`/store/catalog/${handle}`)).product
}

/** Orders one variant after another, and checks the total that `order` gives. */
async function ordering(
  { shop, phones }: BenchShops,
  order: (variant: Variant) => Promise<number>,
): Promise<Task> {
  const products = await Promise.all(sampleOf(phones).map(({ handle }) => productAt(shop, handle)))
  let round = 0
  return async () => {
    const variant = cycle(cycle(products, ++round).variants, round)
    const [took, total] = await timed(() => order(variant))
    assert.equal(total, variant.price + DEFAULT_DELIVERY_CHARGE)
    return took
  }
}

export function chatOrders(shops: BenchShops): Promise<Task> {
  return ordering(shops, async ({ id }) => {
    const { order } = await shops.shop.shopper.client.fetch<CheckoutResult>(
      "/store/chat-checkout",
      {
        method: "POST",
        headers: { "x-forwarded-for": `192.0.2.${randomInt(256)}` },
        body: {
          key: randomUUID(),
          channel: "whatsapp",
          items: [{ variant_id: id, quantity: 1 }],
          customer: { name: ADDRESS.first_name, city: ADDRESS.city, address: ADDRESS.address_1 },
        },
      },
    )
    return order.total
  })
}

async function cartOrders(shops: BenchShops): Promise<Task> {
  const {
    admin,
    shopper: { store },
    regionId,
  } = shops.stock
  const [delivery] = (await admin.shippingOption.list()).shipping_options
  return ordering(shops, async ({ id }) => {
    const { cart } = await store.cart.create({
      region_id: regionId,
      email: "shopper@example.com",
      shipping_address: ADDRESS,
      items: [{ variant_id: id, quantity: 1 }],
    })
    await store.cart.addShippingMethod(cart.id, { option_id: delivery?.id ?? "" })
    // Two calls: one makes the payment collection, and one its session.
    await store.payment.initiatePaymentSession(cart, { provider_id: "pp_system_default" })
    const result = await store.cart.complete(cart.id)
    return result.type === "order" ? result.order.total : NaN
  })
}

export async function orders(shops: BenchShops): Promise<Row[]> {
  const both = await medians(await chatOrders(shops), await cartOrders(shops))
  return [timesAsFast("Recording an order", both, 6)]
}
