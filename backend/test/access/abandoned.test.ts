import { expect, test } from "vitest"
import { newCustomer, newLogin, signedIn, whoIs } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { line, readyCart } from "../support/orders"

const admin = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)
const { store } = admin
const sql = (statement: string) => inDatabase(process.env.TEST_SERVICES_SHOP_FOLDER!, statement)

const tidy = () => admin.post("/admin/workflows-executions/job-remove-abandoned/run", { input: {} })

function age(table: string, where: string, days = 31, columns = ["created_at", "updated_at"]) {
  const then = columns.map((column) => `${column} = now() - interval '${days} days'`)
  return sql(`update ${table} set ${then.join()} where ${where}`)
}

const has = async (table: string, where: string) =>
  (await sql(`select 1 from ${table} where ${where}`)).length > 0

test("a cart that nobody has touched for 30 days goes, with its address and payment", async () => {
  const [variant] = (await admin.createProduct()).variants
  await admin.withSettings({ cart_checkout: true }, async () => {
    const ready = () => readyCart(store, [line(variant)])
    const carts = {
      left: await ready(),
      young: await ready(),
      filled: await ready(),
      done: await ready(),
    }
    await carts.done()
    for (const [name, { cart }] of Object.entries(carts)) {
      const days = name === "young" ? 29 : 31
      await age("cart", `id = '${cart.id}'`, days)
      await age("cart_address", `id = '${cart.shipping_address.id}'`, days)
      if (name !== "filled") await age("cart_line_item", `cart_id = '${cart.id}'`, days)
    }

    await tidy()

    for (const [name, { cart, payment_collection }] of Object.entries(carts)) {
      const kept = [
        await has("cart", `id = '${cart.id}'`),
        await has("cart_address", `id = '${cart.shipping_address.id}'`),
        await has("payment_session", `payment_collection_id = '${payment_collection.id}'`),
      ]
      expect([name, ...kept]).toEqual([name, ...Array(3).fill(name !== "left")])
    }
  })
})

test("a guest who is only an address goes, and one whom staff entered stays", async () => {
  const [bare, entered] = [newLogin().email, newLogin().email]
  await admin.post("/admin/customers", { email: entered })
  await admin.withSettings({ cart_checkout: true }, async () => {
    const { cart } = await store.post("/store/carts", { email: bare })
    await store.post(`/store/carts/${cart.id}`, { metadata: { gift: true } })
  })
  await age("customer", `email in ('${bare}', '${entered}')`, 2)
  expect(await has("customer", `email = '${bare}'`)).toBe(true)

  await tidy()

  expect(await has("customer", `email = '${bare}'`)).toBe(false)
  expect(await has("customer", `email = '${entered}'`)).toBe(true)
})

test("a sign-up that was never finished goes, and an idle account stays", async () => {
  const [halfway, unconfirmed] = [newLogin(), newLogin()]
  await store.post("/auth/customer/emailpass/register", halfway)
  await store.post("/store/account/sign-up", { ...unconfirmed, username: "Never" })
  const idle = await newCustomer(store)
  const emails = [halfway, unconfirmed, idle].map(({ email }) => `'${email}'`).join()
  const logins = `(select auth_identity_id from provider_identity where entity_id in (${emails}))`
  await age("auth_identity", `id in ${logins}`)
  await age("auth_verification", `auth_identity_id in ${logins}`, 31, ["requested_at"])
  await age("customer", `email in (${emails})`)
  await age("notification", `"to" in (${emails})`)

  await tidy()

  expect(
    await sql(`select entity_id from provider_identity where entity_id in (${emails})`),
  ).toEqual([{ entity_id: idle.email }])
  expect(await has("customer", `email = '${unconfirmed.email}'`)).toBe(false)
  expect(await has("notification", `"to" = '${idle.email}'`)).toBe(false)
  expect(await whoIs(await signedIn(store, idle.login))).toMatchObject({ id: idle.id })
})
