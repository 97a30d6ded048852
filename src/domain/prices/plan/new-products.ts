import { freeHandle, handleFor } from "#contract/handle"
import { productIdOf, type ProductForm } from "#contract/product-form"
import { MAX_TAXONOMY_NAME_LENGTH, type TaxonomyEntry } from "#contract/taxonomy"
import { ownId } from "../list/raw-row"
import { configurationOf, type PriceLookup } from "../lookup"
import { flatMapInSlices } from "../slices"
import { RowProblem } from "../words/amounts"
import type { Brand } from "../words/brands"
import { categoryCalled, PHONES } from "../words/categories"
import { swatchFor } from "../words/colors"
import { FACTS, isYes, labelOf, lowersValue } from "../words/facts"
import { keyOf } from "../words/text"
import type { Vocabulary } from "../words/vocabulary"
import type { NewBrand, Photo, Planned, ProductCreation } from "./change"
import type { NameSplit } from "./name-splits"
import { variantsOf, type Addition } from "./new-variants"
import { addNote, isSkipped, skip, type PreviewRow } from "./preview-row"
import { specsOf } from "./specs"
import { STOCK_NEEDS_COLOR } from "./updates"

/** A row for a product that the shop doesn't have. */
export interface NewProductRow extends PreviewRow {
  reading: NameSplit
}

interface CreationContext {
  lookup: PriceLookup
  vocabulary: Vocabulary
  /** For rows that name none. */
  category: TaxonomyEntry
}

const FACT_OPTIONS = { pta_status: "PTA", condition: "Condition" }

/** The rows of one model become one product. */
export async function planNewProducts(
  newProducts: NewProductRow[],
  setting: CreationContext,
): Promise<Planned[]> {
  const models = Map.groupBy(newProducts, ({ parsed, reading }) => {
    const name = keyOf(setting.vocabulary.brands.strip(reading.name, parsed.brand))
    return `${parsed.brand?.key}|${(ownId(parsed.entry) && parsed.entry.cells.handle) || name}`
  })
  return withNewBrands(setting.lookup, (handleOf) =>
    flatMapInSlices([...models.values()], (own) => planProduct(own, setting, handleOf)),
  )
}

/** Puts before the planned products the brands whose handles they asked for, and that the shop lacks. */
export async function withNewBrands(
  lookup: PriceLookup,
  plan: (handleOf: (brand: Brand) => string) => Promise<Planned<ProductCreation>[]>,
): Promise<Planned[]> {
  const newBrands = new Map<string, NewBrand>()
  const products = await plan(({ key, name, handle }) => {
    if (handle) return handle
    const taken = [...lookup.brands, ...newBrands.values()].map((each) => each.handle)
    const brand = newBrands.get(key) ?? {
      kind: "brand",
      name,
      handle: freeHandle(handleFor(name, "brand"), taken),
    }
    newBrands.set(key, brand)
    return brand.handle
  })
  const rowsByBrand = Map.groupBy(products, ({ change }) => change.form.brand)
  const brands = [...newBrands.values()].map((change) => ({
    change,
    rows: rowsByBrand.get(change.handle)?.[0]?.rows ?? [],
  }))
  return [...brands, ...products]
}

export function problemWithNew(
  lookup: PriceLookup,
  form: ProductForm,
  brand: Brand | undefined,
): string | undefined {
  return (brand?.name.length ?? 0) > MAX_TAXONOMY_NAME_LENGTH
    ? `A brand's name must be at most ${MAX_TAXONOMY_NAME_LENGTH} characters.`
    : lookup.problemWith(form)
}

function photosIn(rows: NewProductRow[]): Photo[] {
  const gallery = rows.flatMap(({ parsed }) => parsed.entry.cells.photos?.split(/\s+/) ?? [])
  const ofColors = new Map(
    rows.flatMap(({ parsed, reading: { color } }) => {
      const url = parsed.entry.cells.color_photo
      return url && color ? [[color, { url, color }] as const] : []
    }),
  )
  return [...[...new Set(gallery)].map((url) => ({ url })), ...ofColors.values()]
}

function planProduct(
  newProducts: NewProductRow[],
  { lookup, category, vocabulary: { brands, categories } }: CreationContext,
  handleOf: (brand: Brand) => string,
): Planned<ProductCreation>[] {
  const additions = additionsOf(newProducts)
  const { variants, rows } = variantsOf(additions.filter((each) => !isSkipped(each)))
  const [{ parsed, reading }] = newProducts as [NewProductRow]
  if (rows.length === 0) return []

  const { cells } = parsed.entry
  const named = categoryCalled(cells.category, lookup.categories)
  const isExported = Boolean(ownId(parsed.entry))
  // "Pebble Case" is a cover, unless staff or the sheet have put it somewhere else.
  const inName = category.handle === PHONES ? categories.inName(reading.name) : []
  const stated = parsed.categories
  const guessed =
    stated.length > 0
      ? (inName.find((each) => stated.includes(each)) ??
        (stated.includes(category.handle) ? category.handle : stated[0]))
      : inName[0]
  const colors = [...new Set(variants.flatMap(({ color }) => color ?? []))]
  const form: ProductForm = {
    title: isExported ? reading.name : brands.titleOf(reading.name, parsed.brand),
    description:
      newProducts.find((each) => each.parsed.entry.cells.description)?.parsed.entry.cells
        .description ?? null,
    notes: null,
    specs: specsOf(newProducts),
    fits: [],
    category: isExported && !cells.category ? null : (named?.handle ?? guessed ?? category.handle),
    brand: null,
    images: [],
    colors: colors.map((name) => ({ name, hex: swatchFor(name), image: null })),
    options: [...new Set(variants.flatMap(({ options }) => Object.keys(options)))],
    variants,
    sold_out: false,
    hidden: isYes(cells.hidden),
  }
  const problem = problemWithNew(lookup, form, parsed.brand)
  for (const addition of additions.filter((each) => !isSkipped(each))) {
    const { row } = addition
    if (problem) skip(addition, new RowProblem(problem))
    row.title = form.title
    if (problem || row.action !== "create") continue
    if (parsed.brand) row[parsed.brand.handle ? "brand" : "new_brand"] = parsed.brand.name
    const place = `goes in ${categories.nameOf([form.category ?? ""])}.`
    if (cells.category && !named)
      addNote(addition, `The shop has no category "${cells.category}", so it ${place}`)
    else if (!named && guessed) addNote(addition, `It ${place}`)
  }
  if (problem) return []
  form.brand = parsed.brand ? handleOf(parsed.brand) : null
  const product_id = productIdOf(crypto.randomUUID())
  return [{ change: { kind: "product", product_id, form, photos: photosIn(newProducts) }, rows }]
}

function additionsOf(newProducts: NewProductRow[]): Addition[] {
  const isExport = newProducts.every(({ parsed }) => ownId(parsed.entry))
  // A product's approved and non-PTA phones need an option that tells them apart.
  const varying = FACTS.filter((fact) => {
    const kinds = newProducts.map(
      ({ parsed }) => lowersValue(parsed.facts[fact]) && parsed.facts[fact],
    )
    return !isExport && new Set(kinds).size > 1
  })
  const colors = new Map(
    newProducts.toReversed().map(({ reading: { color } }) => [keyOf(color ?? ""), color]),
  )
  const isConfigured = ({ reading }: NewProductRow): boolean =>
    Boolean(reading.ram ?? reading.storage)
  const anyConfigured = !isExport && newProducts.some(isConfigured)
  const anyColored = !isExport && newProducts.some(({ reading }) => reading.color)

  return newProducts.map((newProduct) => {
    const { parsed, reading, row } = newProduct
    const { ram = null, storage = null } = reading
    const others = { ...parsed.entry.options, ...(reading.variant && { Variant: reading.variant }) }
    const facts = varying.map((fact) => [
      FACT_OPTIONS[fact],
      labelOf({ [fact]: parsed.facts[fact] }),
    ])
    Object.assign(others, Object.fromEntries(facts))
    const color = colors.get(keyOf(reading.color ?? "")) ?? null
    row.choice = [configurationOf({ ram, storage, others }), color].filter(Boolean).join(" · ")

    const lacks =
      (anyConfigured && !isConfigured(newProduct) && "configuration") ||
      (anyColored && !color && "color")
    if (lacks)
      skip(
        newProduct,
        new RowProblem(`Other rows of this model name a ${lacks}, and this one doesn't.`),
      )
    const options = { ...(ram && { RAM: ram }), ...(storage && { Storage: storage }), ...others }
    // "Black, Silver" is two colours at one price.
    const several = isExport ? [] : (color?.split(/ ?[,/&] ?/).filter(Boolean) ?? [])
    if (several[1] && parsed.stock) skip(newProduct, new RowProblem(STOCK_NEEDS_COLOR))
    const choices = (several[1] ? several : [color]).map((each) => ({ options, color: each }))
    return { ...newProduct, choices }
  })
}
