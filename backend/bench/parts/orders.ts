import assert from "node:assert/strict"
import { randomInt, randomUUID } from "node:crypto"
import type { CheckoutResult } from "#contract/checkout"
import { DEFAULT_DELIVERY_CHARGE } from "#contract/limits"
import type { Product, Variant } from "#contract/product"
import type { Arena } from "../arena/arena"
import type { Store } from "../arena/shop"
import { inTurn } from "../catalogue"
import { medians, timed, type Work } from "../measure"
import { sampleOf } from "../probes"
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
  { shop, phones }: Arena,
  order: (variant: Variant) => Promise<number>,
): Promise<Work> {
  const products = await Promise.all(sampleOf(phones).map(({ handle }) => productAt(shop, handle)))
  let turn = 0
  return async () => {
    const variant = inTurn(inTurn(products, ++turn).variants, turn)
    const [took, total] = await timed(() => order(variant))
    assert.equal(total, variant.price + DEFAULT_DELIVERY_CHARGE)
    return took
  }
}

export function chatOrders(arena: Arena): Promise<Work> {
  return ordering(arena, async ({ id }) => {
    const { order } = await arena.shop.shopper.client.fetch<CheckoutResult>(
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

async function cartOrders(arena: Arena): Promise<Work> {
  const {
    admin,
    shopper: { store },
    regionId,
  } = arena.stock
  const [delivery] = (await admin.shippingOption.list()).shipping_options
  return ordering(arena, async ({ id }) => {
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

export async function orders(arena: Arena): Promise<Row[]> {
  const both = await medians(await chatOrders(arena), await cartOrders(arena))
  return [timesAsFast("Recording an order", both, 6)]
}
