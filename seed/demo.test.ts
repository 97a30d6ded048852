import sharp from "sharp"
import { describe, expect, it } from "vitest"
import { BRAND_NAMES, CATEGORY_NAMES } from "#contract/taxonomy"
import { demoProducts } from "./products"
import { renderPicture } from "./render"
import { demoSlides } from "./slides"
import type { DemoPicture } from "./types"

const variants = demoProducts.flatMap((product) => product.variants)
const phones = demoProducts.filter(({ category }) => category === "phone")
const banners = demoSlides.map(({ picture }) => picture)
const pictures = [...demoProducts.flatMap((product) => product.pictures), ...banners]
const pictureOfEachKind = Object.keys(CATEGORY_NAMES).flatMap(
  (kind) => demoProducts.find(({ category }) => category === kind)?.pictures ?? [],
)

function repeated(values: string[]): string[] {
  return values.filter((value, index) => values.indexOf(value) !== index)
}

async function rendered(picture: DemoPicture): Promise<object> {
  return sharp(await renderPicture(picture)).metadata()
}

describe("the demo catalogue", () => {
  it("is large enough to browse and small enough to load at a first start", () => {
    expect(demoProducts.length).toBeGreaterThanOrEqual(60)
    expect(variants.length).toBeLessThanOrEqual(300)
    expect(pictures.length).toBeLessThanOrEqual(200)
  })

  it("fills every category", () => {
    const filled = new Set(demoProducts.map(({ category }) => category))
    expect(filled).toEqual(new Set(Object.keys(CATEGORY_NAMES)))
  })

  it.each(Object.keys(BRAND_NAMES))("has two or more phones by %s", (brand) => {
    expect(phones.filter((phone) => phone.brand === brand).length).toBeGreaterThanOrEqual(2)
  })

  it("repeats no handle and no picture name", () => {
    expect(repeated(demoProducts.map(({ handle }) => handle))).toEqual([])
    expect(repeated(pictures.map(({ name }) => name))).toEqual([])
  })

  it("states the PTA status and the warranty of every phone", () => {
    const phoneVariants = phones.flatMap((phone) => phone.variants)
    expect(phoneVariants.filter(({ pta_status, warranty }) => !pta_status || !warranty)).toEqual([])
  })

  it("gives an earlier price only above the price", () => {
    expect(
      variants.filter(({ price, earlier_price = Infinity }) => earlier_price <= price),
    ).toEqual([])
  })

  it("links its slides only to products that it has", () => {
    const paths = demoProducts.map(({ handle }) => `/products/${handle}`)
    const links = demoSlides.map(({ link }) => link).filter((link) => link.startsWith("/products/"))
    expect(paths).toEqual(expect.arrayContaining(links))
  })
})

describe.each(demoProducts)("$title", (product) => {
  const options = product.variants.map((variant) => variant.options)

  it("has variants with the same option names and distinct values", () => {
    expect(new Set(options.map((choice) => Object.keys(choice).join())).size).toBe(1)
    expect(repeated(options.map((choice) => Object.values(choice).join()))).toEqual([])
  })

  it("has a picture for each colour that it is sold in", () => {
    const sold = new Set(options.flatMap(({ Color }) => Color ?? []))
    expect(new Set(product.colors.map(({ name }) => name))).toEqual(sold)
    expect(product.pictures.map(({ name }) => name)).toEqual(
      expect.arrayContaining(product.colors.map(({ picture }) => picture)),
    )
  })
})

describe("the demo's pictures", () => {
  it("need no font and hold no broken value", () => {
    const faulty = pictures.filter(({ svg }) => /<text|NaN|undefined/.test(svg()))
    expect(faulty.map(({ name }) => name)).toEqual([])
  })

  it.each(pictureOfEachKind)("render $name as a transparent square", async (picture) => {
    expect(await rendered(picture)).toMatchObject({
      format: "webp",
      width: 1000,
      height: 1000,
      hasAlpha: true,
    })
  })

  it.each(banners)("render $name at 5:2", async (picture) => {
    expect(await rendered(picture)).toMatchObject({ format: "webp", width: 1600, height: 640 })
  })
})
