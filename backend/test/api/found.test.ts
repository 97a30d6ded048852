import { XMLParser, XMLValidator } from "fast-xml-parser"
import Papa from "papaparse"
import sharp from "sharp"
import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { apiAt } from "../support/api"
import { cameraPhoto, formWith } from "../support/pictures"

const url = process.env.TEST_SHOP_URL!
const admin = await signInAsOwner()
const site = apiAt(url)

const upload = formWith("files", ["photo.jpg", await cameraPhoto()])
const images = [{ url: (await admin.post("/admin/uploads", upload)).files[0].url }]
const title = unique(`Tom & "Jerry" <b></script><!-- $& \uffff`)
const [phone, cover, bare, hidden] = await admin.createProducts([
  {
    title,
    brand: "oppo",
    images,
    description: "- First, point\n- Second",
    variants: [
      { price: 45_999, options: { Storage: "128GB", Color: "Red" }, stock: 2 },
      {
        price: 52_000,
        options: { Storage: "256GB", Color: "Red" },
        stock: 0,
        metadata: { condition: "open_box" },
      },
    ],
  },
  { title: unique("=1+1"), category: "cover", images, price: 900 },
  { category: "cover" },
  { images, status: "draft" },
])
const linkTo = ({ handle }, { id }) => `${url}/products/${handle}?variant=${id}`

async function xmlAt(path: string) {
  const text = await site.get(path)
  expect(XMLValidator.validate(text)).toBe(true)
  return new XMLParser({
    parseTagValue: false,
    htmlEntities: true,
    transformTagName: (name) => name.replace("g:", ""),
  }).parse(text)
}

async function dataOf(path: string) {
  const page = await site.get(path)
  const scripts = [...page.matchAll(/<script type="application\/ld\+json">(.*?)<\/script>/gs)]
  return { page, things: scripts.flatMap(([, json]) => JSON.parse(json)) }
}

const FEEDS = {
  meta: async () =>
    Papa.parse(await site.get("/feeds/meta.csv"), { header: true, skipEmptyLines: true }).data,
  google: async () => (await xmlAt("/feeds/google.xml")).rss.channel.item,
}

test.each([
  ["meta", "in stock", "out of stock", { title, additional_variant_attribute: "Storage:128GB" }],
  ["google", "in_stock", "out_of_stock", { title: `${title.replace("\uffff", "")} (128GB, Red)` }],
])("the %s feed has a row for each variant, as its page shows it", async (feed, yes, no, own) => {
  const rows = (await FEEDS[feed]()).filter(({ item_group_id }) => item_group_id === phone.id)

  const [small, large] = phone.variants
  expect(rows).toMatchObject([
    {
      id: small.id,
      ...own,
      size: "128GB",
      description: "First, point · Second",
      price: "45999 PKR",
      availability: yes,
      condition: "new",
      brand: "Oppo",
      link: linkTo(phone, small),
    },
    { id: large.id, price: "52000 PKR", availability: no, condition: "used" },
  ])
  expect(await site.get(rows[0].link.slice(url.length))).toMatch(/Rs. 45,999.*>Add to Cart</s)
  expect(await site.get(rows[1].link.slice(url.length))).toMatch(/Rs. 52,000.*>Sold Out</s)
  const picture = await (await fetch(rows[0].image_link)).arrayBuffer()
  expect(await sharp(picture).metadata()).toMatchObject({ format: "jpeg", width: 800, height: 800 })
})

test.each(Object.keys(FEEDS))(
  "the %s feed leaves out what is hidden, bare or the demo's",
  async (feed) => {
    const demo = (await admin.store.get("/store/catalog/iphone-16")).product

    const groups = (await FEEDS[feed]()).map(({ item_group_id }) => item_group_id)

    const listed = [cover, bare, hidden, demo].map(({ id }) => groups.includes(id))
    expect(listed).toEqual([true, false, false, false])
  },
)

test("Google is told that a product has no barcode only if it has no brand", async () => {
  const rows = await FEEDS.google()
  const said = ({ id }) => rows.find(({ item_group_id }) => item_group_id === id).identifier_exists

  expect([said(phone), said(cover)]).toEqual([undefined, "no"])
})

test("a name is no formula in the CSV, and a new price follows", async () => {
  await admin.setPrice(cover, cover.variants[0], 950)

  await expect
    .poll(async () => (await FEEDS.meta()).find(({ item_group_id }) => item_group_id === cover.id))
    .toMatchObject({ title: `'${cover.title}`, price: "950 PKR", brand: "GadgetHub" })
})

test("robots.txt leads to a sitemap whose addresses are their pages' own", async () => {
  const [, address] = /^Sitemap: (.*)$/m.exec(await site.get("/robots.txt"))

  const listed = (await xmlAt(address.slice(url.length))).urlset.url.map(({ loc }) =>
    loc.slice(url.length),
  )

  const [own, others] = [
    [phone, bare],
    [hidden, { handle: "iphone-16" }],
  ].map((products) => products.map(({ handle }) => `/products/${handle}`))
  expect(listed).toEqual(expect.arrayContaining(["/", "/covers", "/phones/new/oppo", ...own]))
  expect(listed.filter((path) => others.includes(path))).toEqual([])
  for (const path of ["/", "/covers", "/phones/new/oppo", ...own]) {
    expect(await site.get(path)).toContain(`<link rel="canonical" href="${url}${path}"/>`)
  }
})

test("a product's JSON-LD has an offer for each variant, and its name breaks out of nothing", async () => {
  const [small, large] = phone.variants

  const { page, things } = await dataOf(linkTo(phone, large).slice(url.length))

  const offer = (variant, price, availability) => ({
    url: linkTo(phone, variant),
    offers: { url: linkTo(phone, variant), price, priceCurrency: "PKR", availability },
  })
  expect(things).toMatchObject([
    {
      "@type": "ProductGroup",
      name: title,
      brand: { name: "Oppo" },
      hasVariant: [
        offer(small, 45_999, "https://schema.org/InStock"),
        offer(large, 52_000, "https://schema.org/OutOfStock"),
      ],
    },
    {
      "@type": "BreadcrumbList",
      itemListElement: [
        { item: `${url}/` },
        { item: `${url}/phones/new/oppo` },
        { position: 3, name: title },
      ],
    },
  ])
  expect(page).toContain(`<link rel="canonical" href="${url}/products/${phone.handle}"/>`)
})

test.each([
  ["/", [expect.stringMatching(/Store$/)]],
  ["/covers", ["BreadcrumbList"]],
  [`/products/${bare.handle}`, ["Product", "BreadcrumbList"]],
  ["/cart", []],
])("%s says what it is", async (path, types) => {
  expect((await dataOf(path)).things.map((thing) => thing["@type"])).toEqual(types)
})

test("a link's preview has its own product's name, and not its price", async () => {
  const product = await admin.createProduct({ images, title: unique("A & <B>"), price: 1000 })
  const page = () => site.get(`/products/${product.handle}`)
  const address = /property="og:image" content="([^"]+)"/
    .exec(await page())[1]
    .replaceAll("&amp;", "&")
  const bytesAt = async (at: string) => Buffer.from(await (await fetch(at)).arrayBuffer())
  const named = await bytesAt(address)
  const band = sharp(named).extract({ left: 0, top: 600, width: 1200, height: 200 })
  expect((await sharp(await band.toBuffer()).stats()).channels[0].min).toBeLessThan(60)

  await admin.setPrice(product, product.variants[0], 2000)
  await expect.poll(page).toContain("Rs. 2,000")

  expect((await bytesAt(address)).equals(named)).toBe(true)
  const [foreign, plain] = [
    address.replace(product.handle, "iphone-16"),
    address.split("&product")[0],
  ]
  expect((await bytesAt(foreign)).equals(await bytesAt(plain))).toBe(true)
})

test("the manifest names the shop, and its icon is as large as it says", async () => {
  const { name, icons } = await site.get("/manifest.webmanifest")

  for (const path of [icons[0].src, "/apple-touch-icon.png"]) {
    const { format, width, height } = await sharp(
      await (await fetch(url + path)).arrayBuffer(),
    ).metadata()
    expect([name, `image/${format}`, `${width}x${height}`]).toEqual([
      "GadgetHub",
      icons[0].type,
      icons[0].sizes,
    ])
  }
})
