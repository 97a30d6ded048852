import { expect, test } from "vitest"
import { newCustomer, newLogin } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { deskOf, said } from "../support/desk"
import { checkout, line, readyCart } from "../support/orders"
import { cameraPhoto, formWith } from "../support/pictures"

const url = process.env.TEST_SHOP_URL!
const admin = await signInAsOwner()
const { store } = admin
const items = [line((await admin.createProduct()).variants[0])]
const withCarts = (work) => () => admin.withSettings({ cart_checkout: true }, work)

test(
  "a picture's address is whole in Medusa's answers, and is stored without the shop's",
  withCarts(async () => {
    const {
      files: [picture],
    } = await admin.post("/admin/uploads", formWith("files", ["a.jpg", await cameraPhoto(60, 40)]))
    const product = await admin.createProduct({
      images: [{ url: picture.url }],
      description: "/static/text.webp",
    })
    const path = picture.url.slice(url.length)

    expect(url + path).toBe(picture.url)
    expect((await store.get(`/store/products/${product.id}`)).product).toMatchObject({
      thumbnail: picture.url,
      images: [{ url: picture.url }],
      description: "/static/text.webp",
    })
    const { body } = await (await readyCart(store, [line(product.variants[0])]))()
    expect(body.order.items).toMatchObject([{ thumbnail: picture.url }])
    const stored = await inDatabase(
      process.env.TEST_SHOP_FOLDER!,
      `select thumbnail, url from product join image on product_id = product.id where product.id = '${product.id}'`,
    )
    expect(stored).toEqual([{ thumbnail: path, url: path }])
  }),
)

test.each([
  ["plain", "/store/carts", "https://app.example.com", false],
  ["services", "/store/carts", "https://app.example.com", true],
  ["services", "/store/carts", "http://127.0.0.1:3000", true],
  ["services", "/store/carts", "https://app.example.com.example.org", false],
  ["services", "/store/carts", "https://office.example.com", false],
  ["services", "/auth/customer/emailpass", "https://app.example.com", true],
  ["services", "/admin/products", "https://app.example.com", false],
  ["services", "/admin/products", "https://office.example.com", true],
])("in the %s shop, may %s be called from %s? %s", async (shop, path, origin, isAllowed) => {
  const owner = shop === "plain" ? admin : await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)
  const page = (path.startsWith("/admin") ? owner : owner.store).with({
    origin,
    "sec-fetch-site": "cross-site",
    "access-control-request-method": "POST",
  })

  const [preflight, write] = [
    await page.send("OPTIONS", path),
    await page.send("POST", path, { wrong: 1 }),
  ]

  expect(preflight.headers.get("access-control-allow-origin")).toBe(isAllowed ? origin : null)
  expect(write.body.message === "A page of another site can't write to the shop.").toBe(!isAllowed)
})

test(
  "a guest sees the order that their cart became, and claims it after signing up",
  withCarts(async () => {
    const login = newLogin()
    const { order } = (await (await readyCart(store, items, { email: login.email }))()).body
    const path = `/store/orders/${order.id}`
    expect((await store.get(path)).order).toMatchObject({ id: order.id, total: 1250 })
    const [stranger, buyer] = [await newCustomer(store), await newCustomer(store, login)]

    expect(said(await stranger.api.send("POST", `${path}/transfer/request`, {}))).toMatch(
      /^400 .*another e-mail/,
    )
    await buyer.api.post(`${path}/transfer/request`)

    expect((await buyer.api.get("/store/orders")).orders).toMatchObject([{ id: order.id }])
    expect([
      (await store.send("GET", path)).status,
      (await stranger.api.send("GET", path)).status,
    ]).toEqual([404, 404])
  }),
)

test("only its own signed-in customer reads a chat order by its id", async () => {
  const [buyer, stranger] = [await newCustomer(store), await newCustomer(store)]
  const statuses = async (from) => {
    const { order } = (await checkout(from, items)).body
    await deskOf(admin).advance(order, "confirmed")
    return Promise.all(
      [store, stranger.api, buyer.api].map(
        async (api) => (await api.send("GET", `/store/orders/${order.id}`)).status,
      ),
    )
  }

  expect(await statuses(store)).toEqual([404, 404, 404])
  expect(await statuses(buyer.api)).toEqual([404, 404, 200])
})

test(
  "what is marked sold out is refused when it is added to a cart",
  withCarts(async () => {
    const { title, variants } = await admin.createProduct({ metadata: { sold_out: true } })
    const { cart } = await store.post("/store/carts", { items })

    expect(said(await store.send("POST", "/store/carts", { items: [line(variants[0])] }))).toBe(
      `400 ${title} is sold out.`,
    )
    expect(
      said(await store.send("POST", `/store/carts/${cart.id}/line-items`, line(variants[0]))),
    ).toBe(`400 ${title} is sold out.`)
  }),
)
