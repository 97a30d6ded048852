// A page that knows nothing of this shop, and buys as Medusa's own starter does.
import Medusa from "@medusajs/js-sdk"

const { store } = new Medusa(Object.fromEntries(new URLSearchParams(location.search)))
const [region] = (await store.region.list()).regions

function show(tag: string, properties: object) {
  document.body.append(Object.assign(document.createElement(tag), properties))
}

async function buy(variant_id: string) {
  const { id } = (await store.cart.create({ region_id: region.id })).cart
  await store.cart.createLineItem(id, { variant_id, quantity: 1 })
  await store.cart.update(id, {
    email: "guest@example.com",
    shipping_address: { first_name: "Guest", country_code: "pk" },
  })
  const [option] = (await store.fulfillment.listCartOptions({ cart_id: id })).shipping_options
  const { cart } = await store.cart.addShippingMethod(id, { option_id: option.id })
  const [provider] = (await store.payment.listPaymentProviders({ region_id: region.id }))
    .payment_providers
  await store.payment.initiatePaymentSession(cart, { provider_id: provider.id })
  const { order } = await store.order.retrieve((await store.cart.complete(id)).order.id)

  document.body.replaceChildren()
  show("h1", { textContent: `Order ${order.display_id} is placed: PKR ${order.total}` })
  show("img", { src: order.items[0].thumbnail, alt: order.items[0].title })
}

const { products } = await store.product.list({
  region_id: region.id,
  order: "created_at",
  limit: 5,
})
for (const { title, thumbnail, variants } of products) {
  show("img", { src: thumbnail, alt: title, width: 40 })
  show("button", { textContent: `Buy ${title}`, onclick: () => buy(variants[0].id) })
}
