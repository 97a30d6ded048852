import { randomUUID } from "node:crypto"
import { expect, test } from "vitest"
import { newCustomer, newMember } from "../support/accounts"
import { signInAsOwner, unique } from "../support/admin"
import { inDatabase } from "../support/database"
import { checkout, line } from "../support/orders"
import { productForms, withVariant } from "../support/product-forms"

const admin = await signInAsOwner()
const { store } = admin
const { create, save } = productForms(admin)

const ALERTS = "/store/stock-alerts"

const soldOut = (fields = {}) =>
  create({}, [{ options: { Storage: "128GB" }, price: 30_000, stock: 0, ...fields }])

async function ask({ variants }, phone: string, key = randomUUID()) {
  await store.post(ALERTS, { key, variant_id: variants[0].id, phone })
  return key
}

async function waitingFor({ variants }) {
  const { alerts } = await admin.get("/admin/stock-alerts?limit=100")
  return alerts.filter(({ variant_id }) => variant_id === variants[0].id)
}

const search = (q: string) => store.post("/store/empty-searches", { q })

async function searchesWith(word: string) {
  const { searches } = await admin.get("/admin/empty-searches")
  return searches.filter(({ words }) => words.includes(word))
}

test("a number waits once however it is typed, and comes first when the stock is back", async () => {
  const assistant = await newMember(admin, "assistant")
  const [other, product] = [await soldOut(), await soldOut()]
  await Promise.all(["0311 1234567", "0312 1234567"].map((phone) => ask(other, phone)))
  const key = await ask(product, "0300 1234567")
  await ask(product, "۰۳۰۰-۱۲۳۴۵۶۷")
  const before = await admin.get("/admin/stock-alerts")
  expect(await waitingFor(product)).toMatchObject([
    { phone: "+923001234567", name: `${product.title} (128GB)`, back: null },
  ])

  await save(product, withVariant(product, 0, { stock: 2, price: 31_000 }))

  const { alerts, back_count } = await assistant.api.get("/admin/stock-alerts?limit=100")
  const [alert] = await waitingFor(product)
  expect(back_count).toBe(before.back_count + 1)
  expect(alerts.slice(0, back_count)).toContainEqual(alert)
  expect(alert.back).toEqual({ handle: product.handle, price: 31_000 })
  expect(await store.get(`${ALERTS}/${key}`)).toEqual({ waiting: true })

  await assistant.api.delete(`/admin/stock-alerts/${alert.id}`)
  expect(await waitingFor(product)).toEqual([])
  expect(await store.get(`${ALERTS}/${key}`)).toEqual({ waiting: false })
})

test("withdrawing takes that number off that list, and no other", async () => {
  const [product, other] = [await soldOut(), await soldOut()]
  const key = await ask(product, "0300 1111111")
  await ask(product, "0300 2222222", key)
  await ask(product, "0300 3333333")
  await ask(other, "0300 2222222")

  await store.delete(`${ALERTS}/${key}`)
  await store.delete(`${ALERTS}/${key}`)

  expect(await waitingFor(product)).toMatchObject([{ phone: "+923003333333" }])
  expect(await waitingFor(other)).toHaveLength(1)
})

async function askAs({ api }, { variants }, phone: string) {
  const alert = { key: randomUUID(), variant_id: variants[0].id }
  await api.post(ALERTS, { ...alert, phone })
  return alert
}

test("a customer's keys are listed for that customer only", async () => {
  const [customer, other] = [await newCustomer(store), await newCustomer(store)]
  const product = await soldOut()
  const alert = await askAs(customer, product, "0300 4444444")
  await ask(product, "0300 5555555")

  expect(await customer.api.get(ALERTS)).toEqual({ alerts: [alert] })
  for (const api of [store, other.api]) expect(await api.get(ALERTS)).toEqual({ alerts: [] })
})

test("nobody else sees, changes or withdraws a customer's number, even with its key", async () => {
  const [customer, other] = [await newCustomer(store), await newCustomer(store)]
  const product = await soldOut()
  const alert = await askAs(customer, product, "0300 4444444")
  const path = `${ALERTS}/${alert.key}`

  for (const api of [store, other.api]) {
    expect(await api.get(path)).toEqual({ waiting: false })
    expect((await api.send("DELETE", path)).status).toBe(403)
    expect((await api.send("POST", ALERTS, { ...alert, phone: "0300 5555555" })).status).toBe(403)
    await api.delete(`${ALERTS}/${(await askAs({ api }, product, "0300 4444444")).key}`)
  }
  expect(await waitingFor(product)).toMatchObject([{ phone: "+923004444444" }])

  expect(await customer.api.get(path)).toEqual({ waiting: true })
  await customer.api.delete(path)
  expect(await waitingFor(product)).toEqual([])
})

test("deleting an account, by its customer or by staff, takes its numbers off the list", async () => {
  const [leaving, removed] = [await newCustomer(store), await newCustomer(store)]
  const product = await soldOut()
  await askAs(leaving, product, "0300 6666666")
  await askAs(removed, product, "0300 7777777")
  await leaving.api.post("/store/account", { delivery: { phone: "0300 9999999" } })
  await checkout(leaving.api, [line((await create()).variants[0])], {
    customer: { phone: "0300 1212121" },
  })
  // Left without signing in. All but the last are those customers' numbers.
  for (const phone of ["0300 9999999", "0300 1212121", "0300 7777777", "0300 8888888"])
    await ask(product, phone)

  await leaving.api.send("DELETE", "/store/account", { password: leaving.password })
  await admin.delete(`/admin/customers/${removed.id}`)

  expect(await waitingFor(product)).toMatchObject([{ phone: "+923008888888" }])
})

test.each([
  [{}, { phone: "0300 12" }, 400, "That is not a phone number"],
  [{}, { phone: " " }, 400, "That is not a phone number"],
  [{}, { key: "1" }, 400, "Must be a UUID."],
  [{}, { variant_id: "variant_none" }, 404, "no longer listed"],
  [{ stock: 1 }, {}, 400, "It is in stock"],
  [{ condition: "used" }, {}, 400, "won't be back"],
])("for %j, the alert %j is refused", async (variant, fields, status, message) => {
  const product = await soldOut(variant)
  const alert = { key: randomUUID(), variant_id: product.variants[0].id, phone: "0300 1234567" }

  const answer = await store.send("POST", ALERTS, { ...alert, ...fields })

  expect(answer).toMatchObject({ status, body: { message: expect.stringContaining(message) } })
  expect(await waitingFor(product)).toEqual([])
})

test("a search that finds nothing is counted in any spelling, until it finds something", async () => {
  const word = unique("").trim()
  for (const q of [`${word} 17`, ` ${word.toUpperCase()}17`, `${word}  ۱۷`]) await search(q)
  expect(await searchesWith(word)).toEqual([
    { id: expect.any(String), words: `${word} 17`, count: 3, last_at: expect.any(String) },
  ])

  const product = await create({ title: `${word} 17` })
  await search(`${word} 17`)
  expect(await searchesWith(word)).toEqual([])

  await admin.delete(`/admin/products/${product.id}`)
  const [again] = await searchesWith(word)
  expect(again.count).toBe(3)
  await admin.delete(`/admin/empty-searches/${again.id}`)
  expect(await searchesWith(word)).toEqual([])
})

test("a search with a phone number, an address or a link in it is not kept", async () => {
  const word = unique("").trim()
  const typed = ["0300-123 4567", "۰۳۰۰۱۲۳۴۵۶۷", "me@example.com", "https://a.pk", "s24 12/256"]

  for (const each of typed) await search(`${word} ${each}`)

  expect(await searchesWith(word)).toMatchObject([{ words: `${word} s24 12/256` }])
})

test("a number, and a search that nobody repeats, are deleted after 90 days", async () => {
  const [product, word] = [await soldOut(), unique("").trim()]
  for (const days of [89, 91]) {
    const key = await ask(product, `0300 12345${days}`)
    await search(`${word} ${days}`)
    await inDatabase(
      process.env.TEST_SHOP_FOLDER!,
      `update stock_alert set at = now() - interval '${days} days' where key = '${key}';
       update empty_search set last_at = now() - interval '${days} days' where words = '${word} ${days}'`,
    )
  }

  await admin.post("/admin/workflows-executions/job-forget-demand/run", { input: {} })

  expect(await waitingFor(product)).toMatchObject([{ phone: "+923001234589" }])
  expect(await searchesWith(word)).toMatchObject([{ words: `${word} 89` }])
})
