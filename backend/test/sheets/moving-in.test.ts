import { parse, unparse } from "papaparse"
import { afterAll, expect, test } from "vitest"
import { PRODUCT_PICTURE } from "#contract/pictures"
import { signInAsOwner, unique } from "../support/admin"
import { eventually } from "../support/api"
import { said } from "../support/desk"
import { plain } from "../support/pictures"
import { productForms } from "../support/product-forms"
import { priceSheets } from "../support/sheets"
import { serve } from "../support/web-server"

const admin = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)
const [sheets, forms] = [priceSheets(admin), productForms(admin)]
const CATALOG = { mode: "catalog" }

let privateCalls = 0
const forbidden = await serve((_, res) => res.end(String(privateCalls++)), "127.0.0.2")
const photo = await plain(80, 60, "red").jpeg().toBuffer()
const photos = await serve(({ url }, res) => {
  const location = { "/moved": "/1.jpg", "/inwards": forbidden.url }[url]
  const body = url.endsWith(".jpg")
    ? photo
    : { "/page": "<html></html>", "/huge": Buffer.alloc(PRODUCT_PICTURE.maxBytes + 1) }[url]
  res.writeHead(location ? 302 : body ? 200 : 404, location && { location }).end(body)
})
afterAll(() => [forbidden, photos].forEach(({ stop }) => stop()))

const csv = (rows: object[]) => unparse(rows, { columns: [...new Set(rows.flatMap(Object.keys))] })
const find = async (title: string) =>
  (await admin.get(`/admin/products?${new URLSearchParams({ title })}`)).products
const saved = async (title: string) => forms.read((await find(title))[0])

async function moveIn(file: string, fields: object = CATALOG) {
  const sheet = await sheets.import(file, fields)
  await eventually(
    "the photos are fetched",
    async () => (await sheets.read(sheet)).photos.waiting === 0,
  )
  return sheets.read(sheet)
}

test("a Shopify export becomes products with their photos, once, and can be undone", async () => {
  const [title, draft, brand, sku] = ["Nimbus One", "Nimbus Two", "Nimbus", "N"].map(unique)
  const variant = {
    Handle: "one",
    "Variant Inventory Tracker": "shopify",
    "Variant Inventory Policy": "deny",
  }
  const file = csv([
    {
      ...variant,
      Title: title,
      "Body (HTML)": "<p>Bright &amp; light</p><ul><li>5G</li></ul><script>alert(1)</script>",
      Vendor: brand,
      Type: "Phones",
      Published: "TRUE",
      Status: "active",
      "Option1 Name": "Storage",
      "Option1 Value": "128GB",
      "Option2 Name": "Colour",
      "Option2 Value": "Black",
      "Variant SKU": `'${sku}`,
      "Variant Inventory Qty": 4,
      "Variant Price": "41000.00",
      "Variant Compare At Price": "45000.00",
      "Image Src": `${photos.url}/1.jpg`,
      "Variant Image": `${photos.url}/black.jpg`,
      "SEO Title": "Buy it",
    },
    {
      ...variant,
      "Option1 Value": "256GB",
      "Option2 Value": "Black",
      "Variant Inventory Qty": -2,
      "Variant Price": "47000.00",
    },
    { Handle: "one", "Image Src": `${photos.url}/moved` },
    {
      Handle: "two",
      Title: draft,
      Published: "true",
      Status: "draft",
      "Option1 Name": "Title",
      "Option1 Value": "Default Title",
      "Variant Price": "29000.00",
    },
  ])

  const sheet = await moveIn(file)

  expect(sheet).toMatchObject({
    kind: "catalog",
    counts: { create: 3 },
    photos: { failed: [] },
    unread: [{ column: "SEO Title" }],
  })
  const picture = expect.stringMatching(/^\/static\/.*\.webp$/)
  expect(await saved(title)).toMatchObject({
    ...{
      description: "Bright & light\n5G",
      category: "phone",
      hidden: false,
      images: [picture, picture],
    },
    brand: brand.toLowerCase().replace(" ", "-"),
    colors: [{ name: "Black", image: picture }],
    variants: [
      { options: { Storage: "128GB" }, price: 41_000, earlier_price: 45_000, stock: 4 },
      { options: { Storage: "256GB" }, price: 47_000, earlier_price: null, stock: 0 },
    ],
  })
  expect((await find(title))[0].variants).toContainEqual(expect.objectContaining({ sku }))
  expect(await saved(draft)).toMatchObject({
    hidden: true,
    options: [],
    variants: [{ price: 29_000, stock: null }],
  })
  expect((await sheets.preview(file, CATALOG)).rows.map(({ action }) => action)).toEqual([
    "unchanged",
    "unchanged",
    "unchanged",
  ])
  await sheets.undo(sheet)
  expect([await find(title), await find(draft)]).toEqual([[], []])
})

test("a WooCommerce export keeps sales, stock and PTA status, and lists what it can't take", async () => {
  const [title, cable, bundle] = ["Pebble Phone", "Pebble Cable", "Pebble Set"].map(unique)
  const variation = { Type: "variation", Published: 1, Parent: "id:7", "Attribute 1 name": "PTA" }
  const sheet = await moveIn(
    `\uFEFF${csv([
      {
        ID: 7,
        Type: "variable",
        SKU: "",
        Name: title,
        Published: 1,
        Description: 'One\\n[caption id="a"]Two[/caption]',
        Images: `${photos.url}/1.jpg, ${photos.url}/2.jpg`,
        "Attribute 1 name": "PTA",
        "Attribute 1 value(s)": "Approved, Non-PTA",
      },
      {
        ...variation,
        "Attribute 1 value(s)": "Approved",
        "Regular price": 90_000,
        "Sale price": 85_000,
        Stock: 3,
      },
      {
        ...variation,
        "Attribute 1 value(s)": "Non-PTA",
        "Regular price": 60_000,
        "Sale price": 50_000,
        "Date sale price ends": "2020-01-01",
        "In stock?": 0,
      },
      { Type: "simple", Name: cable, Published: "'-1", "Regular price": 500 },
      { Type: "grouped", Name: bundle, Published: 1 },
      { ...variation, Parent: "id:8", Name: "Lost", "Regular price": 100 },
    ])}`,
  )

  expect(await saved(title)).toMatchObject({
    description: "One\nTwo",
    images: [expect.any(String), expect.any(String)],
    variants: [
      { price: 85_000, earlier_price: 90_000, stock: 3, pta_status: "approved" },
      {
        price: 60_000,
        earlier_price: null,
        stock: null,
        sold_out: true,
        pta_status: "not_approved",
      },
    ],
  })
  expect((await saved(cable)).hidden).toBe(true)
  expect(sheet.rows.flatMap(({ line, problem }) => (problem ? `${line} ${problem}` : []))).toEqual([
    `6 The shop has no products of the type "grouped".`,
    `7 The file has no product "id:8" for this variation.`,
  ])
})

test("a used or non-PTA phone is known by its tags and attributes, and held if they disagree", async () => {
  const read = async (rows) =>
    (await sheets.preview(csv(rows), CATALOG)).rows.map(
      ({ note, problem, brand }) => `${brand} ${problem ?? note}`,
    )
  const shopify = (Title, Tags, more = {}) => ({
    Handle: Title,
    Title,
    Vendor: "My Store",
    Tags,
    "Variant Price": 90_000,
    ...more,
  })
  const woo = { Type: "simple", SKU: "", Published: 1, Parent: "", "Regular price": 90_000 }

  expect(
    await read([
      shopify("iPhone 7 Pro", "5G, Non-PTA", { "Google Shopping / Condition": "used" }),
      shopify("iPhone 6 Pro", "PTA Approved, Non PTA"),
    ]),
  ).toEqual([
    expect.stringMatching(/^iPhone It is marked Non-PTA Used/),
    expect.stringContaining("both PTA approved and Non-PTA"),
  ])
  expect(
    await read([
      {
        ...woo,
        Name: "Google Pixel 2a",
        "Attribute 1 name": "Condition",
        "Attribute 1 value(s)": "Used",
      },
    ]),
  ).toEqual([expect.stringMatching(/^Google Pixel It is marked Used/)])
})

test("photos that fail are listed with the cause, and none is fetched from a private address", async () => {
  const title = unique("Pebble Stand")
  const addresses = [
    ...["missing", "page", "huge", "inwards", "1.jpg"].map((name) => `${photos.url}/${name}`),
    forbidden.url,
    "photo.jpg",
  ]

  const sheet = await moveIn(
    csv([
      {
        Type: "simple",
        SKU: "",
        Name: title,
        Published: 1,
        Parent: "",
        "Regular price": 500,
        Images: addresses.join(),
      },
    ]),
  )

  expect(sheet.photos.failed.map(({ reason }) => reason)).toEqual(
    [
      "HTTP 404",
      "image",
      "larger than",
      "private network",
      "private network",
      "no web address",
    ].map((cause) => expect.stringContaining(cause)),
  )
  expect([(await saved(title)).images.length, privateCalls]).toEqual([1, 0])
})

test("the shop's own export brings a product back with its description and photos", async () => {
  const description = `First line\n${"A long second line. ".repeat(40)}End`
  const colors = [{ name: "Black", hex: "#000000", image: `${photos.url}/black.jpg` }]
  const product = await forms.create({ description, colors, images: [`${photos.url}/1.jpg`] }, [
    { color: "Black" },
  ])
  const { data } = parse(await sheets.export("csv"), { header: true })
  await admin.delete(`/admin/products/${product.id}`)

  await moveIn(csv(data.filter(({ ID }) => ID === product.variants[0].id)), {})

  const picture = expect.stringMatching(/^\/static\//)
  expect(await saved(product.title)).toMatchObject({
    description,
    images: [picture],
    colors: [{ image: picture }],
  })
})

test("a title above the header is listed, and a variation without its value is not lost", async () => {
  const { rows, unread } = await sheets.preview(
    "My products\nType,SKU,Name,Published,Parent,Regular price,Attribute 1 name\nvariable,pc,Pebble Clip,1.0,,,Size\nvariation,,,1,pc,900,Size",
    CATALOG,
  )

  expect([rows, unread]).toMatchObject([[{ line: 4 }], [{ line: 1, text: "My products" }]])
})

test("a price list is refused in this mode, by name", async () => {
  expect(said(await sheets.upload("Model,Price\nGalaxy A06,24000", CATALOG))).toMatch(
    `400 "rates.csv" is no product export`,
  )
})
