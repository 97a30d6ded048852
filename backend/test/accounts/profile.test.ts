import { randomBytes } from "node:crypto"
import { expect, test } from "vitest"
import { newCustomer, newMember, whoIs } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { checkout, line, tokenOf } from "../support/orders"
import { cameraPhoto, formWith, lookAt } from "../support/pictures"

const admin = await signInAsOwner()
const { store } = admin
const [variant] = (await admin.createProduct({ title: "Ordered thing" })).variants

const photo = await cameraPhoto(400, 400)

const upload = (api, content: Buffer | string, name = "me.jpg") =>
  api.send("POST", "/store/account/avatar", formWith("file", [name, content]))
const download = (path: string) => fetch(process.env.TEST_SHOP_URL + path)

test("the name and the delivery details are saved, and can be cleared", async () => {
  const { api } = await newCustomer(store)
  const save = async (update) => (await api.post("/store/account", update)).account

  expect(
    await save({ full_name: " علی خان ", delivery: { phone: "0300-1234567", city: "Lahore" } }),
  ).toMatchObject({
    full_name: "علی خان",
    delivery: { phone: "+923001234567", city: "Lahore" },
  })
  expect((await save({ delivery: { address: "House 5", city: "" } })).delivery).toEqual({
    address: "House 5",
  })

  await expect(save({ full_name: "Lost", delivery: { phone: "12" } })).rejects.toThrow(
    "not a phone number",
  )
  expect((await whoIs(api)).full_name).toBe("علی خان")
})

test.each([
  ["customer", () => newCustomer(store)],
  ["member of staff", () => newMember(admin, "assistant")],
])(
  "a %s's avatar is turned upright, loses its metadata, and replaces the old file",
  async (_, make) => {
    const { api } = await make()
    const first = (await upload(api, photo)).body.account.avatar_url

    const { exif, width, at } = await lookAt(first)
    expect([exif, width, at(0.9, 0.1), at(0.1, 0.9)]).toEqual([undefined, 256, "red", "other"])

    const second = (await upload(api, photo, "no extension")).body.account.avatar_url
    expect([(await download(first)).status, (await download(second)).status]).toEqual([404, 200])
    expect((await api.delete("/store/account/avatar")).account.avatar_url).toBeNull()
    expect((await download(second)).status).toBe(404)
  },
)

test.each([
  ["a page", "<html><script>alert(1)</script>", "Please select an image file."],
  [
    "a file of 5 MB",
    Buffer.concat([photo, randomBytes(5 * 1024 * 1024 - photo.length)]),
    "File size must be less than 5MB.",
  ],
])("%s named .jpg is refused, and the avatar stays", async (_, content, message) => {
  const { api } = await newCustomer(store)
  const { avatar_url } = (await upload(api, photo)).body.account

  expect(await upload(api, content)).toMatchObject({ status: 400, body: { message } })

  expect((await whoIs(api)).avatar_url).toBe(avatar_url)
})

test("a customer's orders are listed newest first, a page at a time", async () => {
  const { api } = await newCustomer(store)
  const first = (await checkout(api, [line(variant)])).body.order
  const second = (await checkout(api, [line(variant, 2)])).body.order

  expect(await api.get("/store/account/orders?limit=1")).toMatchObject({
    count: 2,
    orders: [
      {
        number: second.number,
        status: "new",
        total: 2250,
        titles: ["Ordered thing"],
        pickup: false,
        turn: null,
        token: tokenOf(second),
      },
    ],
  })
  expect((await api.get("/store/account/orders?offset=1")).orders).toMatchObject([
    { number: first.number },
  ])
})

test("one customer can't read or change another's profile, avatar or orders", async () => {
  const [victim, intruder] = [await newCustomer(store), await newCustomer(store)]
  await victim.api.post("/store/account", { delivery: { phone: "03001234567" } })
  await upload(victim.api, photo)
  await checkout(victim.api, [line(variant)])
  const before = await whoIs(victim.api)
  const [address] = (await victim.api.get("/store/customers/me/addresses")).addresses
  const naming = `?id=${victim.id}&customer_id=${victim.id}`

  expect((await intruder.api.get(`/store/account${naming}`)).account.id).toBe(intruder.id)
  expect((await intruder.api.get(`/store/account/orders${naming}`)).count).toBe(0)
  expect(
    (await intruder.api.send("POST", "/store/account", { id: victim.id, full_name: "X" })).status,
  ).toBe(400)
  expect(
    (await intruder.api.send("POST", `/store/customers/me/addresses/${address.id}`, { city: "X" }))
      .status,
  ).toBe(404)
  expect((await intruder.api.send("GET", `/admin/customers/${victim.id}`)).status).toBe(401)
  await intruder.api.delete(`/store/account/avatar${naming}`)

  expect(await whoIs(victim.api)).toEqual(before)
  expect((await download(before.avatar_url)).status).toBe(200)
})

test.each([
  ["POST", ""],
  ["DELETE", ""],
  ["POST", "/password"],
  ["POST", "/avatar"],
  ["DELETE", "/avatar"],
  ["GET", "/orders"],
])("%s /store/account%s refuses a visitor", async (method, path) => {
  expect((await store.send(method, `/store/account${path}`)).status).toBe(401)
})

test("deleting an account needs its password, erases it, and leaves its orders", async () => {
  const { api, id, login } = await newCustomer(store)
  await api.post("/store/account", { delivery: { city: "Lahore" } })
  const { avatar_url } = (await upload(api, photo)).body.account
  const { order } = (await checkout(api, [line(variant)])).body
  const remove = async (password: string) =>
    (await api.send("DELETE", "/store/account", { password })).status

  expect([await remove("wrong"), await remove(login.password)]).toEqual([403, 200])

  const rows = `select from customer where id = '${id}' union all select from customer_address where customer_id = '${id}'`
  expect([await whoIs(api), await inDatabase(process.env.TEST_SHOP_FOLDER!, rows)]).toEqual([
    null,
    [],
  ])
  await expect.poll(async () => (await download(avatar_url)).status).toBe(404)
  expect((await admin.get(`/admin/draft-orders/${order.id}`)).draft_order.total).toBe(1250)
  expect((await (await newCustomer(store, login)).api.get("/store/account/orders")).count).toBe(0)
})
