import { expect, test } from "vitest"
import { BRAND_NAMES, CATEGORY_NAMES } from "#contract/taxonomy"
import { demoProducts } from "../../../../seed/products"
import { CatalogIndex } from "../catalog-index"
import { toIndexEntry } from "../row"

const termsOf = (names) =>
  Object.entries(names).map(([handle, name]) => ({ id: handle, handle, name, parent_id: null }))
const taxonomy = { brands: termsOf(BRAND_NAMES), categories: termsOf(CATEGORY_NAMES) }
const entries = demoProducts.map(({ handle, title, brand, category, variants }) => {
  const offers = variants.map(({ options, ...variant }) => ({
    condition: null,
    ...variant,
    ram: options.RAM,
    storage: options.Storage,
    available: true,
  }))
  const summary = {
    ...{ id: handle, handle, title, created_at: "", brand_id: brand, category_ids: [category] },
    fits: title === "Soft Silicone Cover" ? ["vivo-y28"] : [],
    option_values: variants.flatMap(({ options }) => Object.values(options)),
    offers: offers.toSorted((a, b) => a.price - b.price),
  }
  return toIndexEntry(summary, taxonomy)
})
const index = new CatalogIndex(entries, taxonomy)

function search(q: string, filters = {}) {
  const { entries, found, facets } = index.list({ q, ...filters })
  return { ...found, facets, titles: entries.map(({ title }) => title) }
}

test.each([
  ...[
    "under 50000",
    "below Rs.50,000/-",
    "50k max",
    "below Rs. 50,000/-",
    "50k se kam",
    "50 hazar tak",
    "50000 k andar",
    "pachas hazar mein",
    "under 50",
    "50000",
    "۵۰ ہزار سے کم",
  ].map((words) => [words, undefined, 50_000]),
  ...[
    "30k to 50k",
    "30-50k",
    "between 30 and 50 thousand",
    "30 se 50 hazar tak",
    "30000 سے 50000",
  ].map((words) => [words, 30_000, 50_000]),
  ...[
    "above 1.5 lac",
    "dedh lakh se upar",
    "1 lakh 50 hazar se zyada",
    "ڈیڑھ لاکھ سے اوپر",
    "150k+",
  ].map((words) => [words, 150_000, undefined]),
  ["sirf 20000", undefined, 20_000],
  ["around 100k", 85_000, 115_000],
])("mobile %s is from %s to %s", (words, min_price, max_price) => {
  expect(search(`mobile ${words}`)).toMatchObject({ left_out: [] })
  expect(search(`mobile ${words}`).understood).toEqual({
    category: ["phone"],
    min_price,
    max_price,
  })
})

test.each([
  ["samsung 50k se kam", { brand: ["samsung"], category: ["phone"], max_price: 50_000 }],
  ["ایفون", { brand: ["iphone"] }],
  ["سامسنگ کا سستا موبائل", { brand: ["samsung"], category: ["phone"], sort: "price_asc" }],
  ["opo ya vivo 8/256", { brand: ["oppo", "vivo"], ram: ["8GB"], storage: ["256GB"] }],
  ["non pta iphone", { brand: ["iphone"], category: ["phone"], pta: ["not_approved"] }],
  [
    "second hand fone chahiye",
    { category: ["phone"], condition: ["open_box", "refurbished", "used"] },
  ],
  ["iphone 15 pro max 256", { brand: ["iphone"], storage: ["256GB"] }],
  ["iphone 13 128", { brand: ["iphone"], storage: ["128GB"] }],
  ["mobile cover on sale", { category: ["cover"], on_sale: true }],
  ["power bank 20000", {}],
])("%s is understood", (q, understood) => {
  expect([search(q).understood, search(q).left_out]).toEqual([understood, []])
})

test.each([
  ["ifone 15 price in pakistan", "iPhone 15"],
  ["آئی فون ۱۵ پرو میکس کی قیمت", "iPhone 15 Pro Max"],
  ["infinix hot 50 kitne ka hai", "Infinix Hot 50"],
  ["honor 200", "Honor 200"],
  ["20000", "20000 mAh Fast Power Bank"],
  ["20000 pawar bank", "20000 mAh Fast Power Bank"],
  ["vivo yo3", "Vivo Y03"],
  ["65watt adaptor", "65W GaN USB-C Charger"],
  ["handfree", "USB-C Wired Earphones"],
  ["type c wali taar", "Braided USB-C Cable"],
  ["gari ka charjer", "38W Dual Car Charger"],
  ["vivo y28 ka cover", "Soft Silicone Cover"],
  ["Google Pixel 7 (Used)", "Google Pixel 7 (Used)"],
])("%s leads with %s", (q, title) => {
  expect([search(q).titles[0], search(q).left_out]).toEqual([title, []])
})

test("the nearest are shown with what was left out, and a list's own filters always hold", () => {
  expect(search("iphone under 30000")).toMatchObject({
    titles: expect.arrayContaining(["iPhone 16"]),
    left_out: ["Under Rs. 30,000"],
  })
  expect(search("iphone under 30000").titles[0]).toBe("iPhone 13 (Used)")
  expect(search("iphone 17 pro max")).toMatchObject({ left_out: ["17"] })
  expect(search("iphone mobile", { max_price: 20_000 })).toMatchObject({
    titles: ["Itel A70"],
    left_out: ["iPhone"],
  })
  for (const q of ["poco x6 pro", "zzqx", "nokia 3310"])
    expect(search(q)).toMatchObject({ titles: [], left_out: [] })
})

test("two models are two searches, and a brand can be ruled out", () => {
  expect(search("vivo v40 vs reno 12").titles).toEqual(["Vivo V40", "Oppo Reno 12"])
  expect(search("itel k ilawa mobile 22k tak").titles).toEqual(["Infinix Smart 8"])
})

test("a chip's search asks for all but that chip", () => {
  const { chips, understood } = search("used samsung mobile 256gb 2 lakh tak")
  expect(chips.map(({ label }) => label)).toEqual([
    "Phones",
    "Samsung",
    "Used",
    "Under Rs. 200,000",
    "256GB storage",
  ])
  for (const [place, name] of ["brand", "condition", "max_price", "storage"].entries()) {
    expect(search(chips[place + 1].without).understood).toEqual({
      ...understood,
      [name]: undefined,
    })
  }
})

test("a facet counts what its own filter has taken away", () => {
  const { facets } = search("mobile under 30000", { brand: ["itel"] })
  expect(facets.brand.map(({ value }) => value)).toContain("vivo")
})

test.each(["17", "20"])(
  "the word between the model %s and an amount belongs to the amount",
  (model) => {
    expect(search(`iphone ${model} under 2 lakh`)).toMatchObject({
      understood: { max_price: 200_000 },
      left_out: [model],
    })
  },
)
