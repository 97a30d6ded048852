import { randomBytes } from "node:crypto"
import sharp from "sharp"
import { expect, test } from "vitest"
import { newCustomer, newMember, whoIs } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { checkout, line, tokenOf } from "../support/orders"

const admin = await signInAsOwner()
const { store } = admin
const [variant] = (await admin.createProduct({ title: "Ordered thing" })).variants

const plain = (width: number, height: number, background = "white") =>
  sharp({ create: { width, height, channels: 3, background } })

// As a phone held upright saves it: lying on its side, with the top (red) on the left.
const photo = await plain(400, 400)
  .composite([{ input: await plain(200, 400, "red").png().toBuffer(), gravity: "west" }])
  .withMetadata({ orientation: 6 })
  .withExifMerge({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "33/1 41/1 0/1" } })
  .jpeg()
  .toBuffer()

function upload(api, content: Buffer | string, name = "me.jpg") {
  const form = new FormData()
  form.append("file", new File([content], name, { type: "image/jpeg" }))
  return api.send("POST", "/store/account/avatar", form)
}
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

    const stored = sharp(await (await download(first)).bytes())
    const { exif, orientation, width } = await stored.metadata()
    const pixels = await stored.raw().toBuffer()
    const isRed = (x: number, y: number) => pixels[(y * width + x) * 3 + 1] < 50
    expect([exif, orientation, isRed(250, 5), isRed(5, 250)]).toEqual([
      undefined,
      undefined,
      true,
      false,
    ])

    const second = (await upload(api, photo, "no extension")).body.account.avatar_url
    expect([(await download(first)).status, (await download(second)).status]).toEqual([404, 200])
    expect((await api.delete("/store/account/avatar")).account.avatar_url).toBeNull()
    expect((await download(second)).status).toBe(404)
  },
)

test.each([
  ["a page", "<html><script>alert(1)</script>", "Please select an image file."],
  [
    "an SVG",
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "Please select an image file.",
  ],
  ["an empty file", "", "Please select an image file."],
  [
    "half a photo",
    photo.subarray(0, photo.length - 300),
    "This image is damaged. Please select another.",
  ],
  [
    "a file of 5 MB",
    Buffer.concat([photo, randomBytes(5 * 1024 * 1024 - photo.length)]),
    "File size must be less than 5MB.",
  ],
  [
    "81 megapixels",
    await plain(9000, 9000).png({ compressionLevel: 1 }).toBuffer(),
    "This image is too large: 9000 × 9000 pixels.",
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
