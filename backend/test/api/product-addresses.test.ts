import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { eventually } from "../support/api"
import { productForms } from "../support/product-forms"

const admin = await signInAsOwner()
const { create, save, inShop } = productForms(admin)

function names() {
  const name = unique("Galaxy")
  return { name, handle: name.toLowerCase().replace(" ", "-") }
}

test("products of like names get handles of their own, also at once and from the dashboard", async () => {
  const { name, handle } = names()
  const bare = (title) => ({ title, options: [{ title: "Size", values: ["S"] }] })
  const inDashboard = async (title) =>
    (await admin.post("/admin/products", { ...bare(title), handle: "" })).product

  const made = await Promise.all([
    ...[name, name, `${name}+`].map((title) => create({ title })),
    ...[name, name].map(inDashboard),
    admin.post("/admin/products/batch", { create: [name, name].map(bare) }).then((a) => a.created),
  ])

  expect(
    made
      .flat()
      .map((product) => product.handle)
      .sort(),
  ).toEqual(["", "-2", "-3", "-4", "-5", "-6", "-plus"].map((end) => handle + end))
})

test("an Urdu name and a name of only symbols each get an address that opens", async () => {
  const urdu = await create({ title: "آئی فون ۱۵" })
  const symbols = await create({ title: "🔥 ★" })

  expect(urdu.handle).toMatch(/^آئی-فون-15(-\d+)?$/)
  expect(symbols.handle).toMatch(/^product(-\d+)?$/)
  for (const { id, handle } of [urdu, symbols]) {
    const page = await admin.send("GET", `/products/${encodeURIComponent(handle)}`)
    await admin.delete(`/admin/products/${id}`)
    expect(page.status).toBe(200)
  }
})

test("a shared link outlives a new name and a new handle, and no new product takes it", async () => {
  const { name, handle } = names()
  const product = await create({ title: name })
  expect((await save(product, { title: unique("Renamed") })).handle).toBe(handle)

  const moved = `${handle}-نیا`
  await admin.post(`/admin/products/${product.id}`, { handle: moved })
  await eventually("it has moved", async () => (await inShop({ handle: moved })).status === 200)
  const namesake = await create({ title: name })

  expect((await inShop({ handle })).body.product).toMatchObject({ id: product.id, handle: moved })
  expect(namesake.handle).toBe(`${handle}-2`)
  const { status, headers } = await admin.send("GET", `/products/${handle}?variant=v`)
  expect([status, headers.get("location")]).toEqual([
    302,
    `/products/${encodeURIComponent(moved)}?variant=v`,
  ])
})

test.each([
  ["collections", "title", "collection"],
  ["product-categories", "name", "product_category"],
])("new %s get good handles too", async (path, field, key) => {
  const { name, handle } = names()

  const answers = await Promise.all(
    [name, `${name}!`, `${name}+`].map((each) => admin.post(`/admin/${path}`, { [field]: each })),
  )

  for (const answer of answers) await admin.delete(`/admin/${path}/${answer[key].id}`)
  expect(answers.map((answer) => answer[key].handle).sort()).toEqual(
    ["", "-2", "-plus"].map((end) => handle + end),
  )
})
