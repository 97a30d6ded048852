import { describe, expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"

const admin = await signInAsOwner()
const shop = async () => (await admin.store.get("/store/shop")).shop

describe.each([
  { kind: "brand", list: "brands", route: "collections", field: "title", standard: "sparkx" },
  {
    kind: "category",
    list: "categories",
    route: "product-categories",
    field: "name",
    standard: "cover",
  },
])("a $kind", ({ kind, list, route, field, standard }) => {
  const path = `/admin/${route}`
  const shown = kind === "category" ? { is_active: true } : {}
  const names = async () => (await shop())[list].map(({ name }) => name)
  const create = async (name: string) =>
    Object.values(await admin.post(path, { [field]: name, ...shown }))[0]

  test("shows as soon as it is added, renamed or removed, and its products stay on sale", async () => {
    const [name, renamed] = [unique("Added"), unique("Renamed")]
    const { id, handle } = await create(name)
    expect(await names()).toContain(name)
    const product = await admin.createProduct({ [kind]: handle })

    await admin.post(`${path}/${id}`, { [field]: renamed })
    expect((await shop())[list]).toContainEqual(expect.objectContaining({ handle, name: renamed }))

    await admin.delete(`${path}/${id}`)
    expect(await names()).not.toContain(renamed)
    expect((await admin.store.get(`/store/catalog/${product.handle}`)).product[kind]).toBeNull()
    await admin.delete(`/admin/products/${product.id}`)
  })

  test("needs a name that no other has, however it is spaced or capitalised", async () => {
    const name = unique("Taken")
    const [first, second] = [await create(name), await create(unique("Other"))]

    for (const target of [path, `${path}/${second.id}`]) {
      for (const [typed, cause] of [
        [`\u200e ${name.toUpperCase().replace(" ", "")} `, `There is already a ${kind} "${name}".`],
        [" \u200e", "Give it a name."],
        ["x".repeat(61), "at most 60 characters"],
      ]) {
        const { status, body } = await admin.send("POST", target, { [field]: typed })
        expect([status, body.message]).toEqual([400, expect.stringContaining(cause)])
      }
    }
    await admin.post(`${path}/${first.id}`, { [field]: name.toUpperCase() })
    for (const { id } of [first, second]) await admin.delete(`${path}/${id}`)
  })

  test("gets a plain address of its own, whatever its name", async () => {
    const word = unique("").trim()
    const names = [`Cables / ${word}`, `Cables? ${word}`, `گھڑیاں & ${word}`]
    const terms = []
    for (const name of names) terms.push(await create(name))

    for (const { id } of terms) await admin.delete(`${path}/${id}`)
    expect(terms.map(({ handle }) => handle)).toEqual([
      `cables-${word}`,
      `cables-${word}-2`,
      `گھڑیاں-and-${word}`,
    ])
  })

  test("that is standard can be renamed, but keeps its address", async () => {
    const [term] = (await admin.get(`${path}?handle=${standard}`))[route.replace("-", "_")]
    const hidings = kind === "category" ? [{ is_active: false }, { is_internal: true }] : []

    const answers = [await admin.send("DELETE", `${path}/${term.id}`)]
    for (const change of [{ handle: "moved" }, { handle: "" }, ...hidings]) {
      answers.push(await admin.send("POST", `${path}/${term.id}`, change))
    }
    for (const { status, body } of answers) {
      expect([status, body.message]).toEqual([400, expect.stringContaining("fixed address")])
    }

    const name = unique("Renamed")
    await admin.post(`${path}/${term.id}`, { [field]: name, handle: standard })
    const listed = (await shop())[list]
    await admin.post(`${path}/${term.id}`, { [field]: term[field] })
    expect(listed).toContainEqual(expect.objectContaining({ handle: standard, name }))
  })
})

test("a brand's logo reaches shoppers, and must be a picture's address", async () => {
  const metadata = { logo: "/static/logo.webp" }
  const { collection } = await admin.post("/admin/collections", { title: unique("Logo"), metadata })
  const path = `/admin/collections/${collection.id}`
  const logo = async () => (await shop()).brands.find((b) => b.handle === collection.handle).logo

  const refused = await admin.send("POST", path, { metadata: { logo: "javascript:alert(1)" } })
  expect([refused.status, await logo()]).toEqual([400, metadata.logo])

  await admin.post(path, { metadata: { logo: "" } })
  expect(await logo()).toBeNull()
  await admin.delete(path)
})
