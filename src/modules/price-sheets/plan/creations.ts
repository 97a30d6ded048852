import { freeHandle, handleFor } from "#contract/handle"
import { productIdOf, type ProductForm } from "#contract/product-form"
import { MAX_TERM_NAME_LENGTH, type Term } from "#contract/taxonomy"
import { configurationOf, type PriceBook } from "../book"
import { inTurns } from "../in-turns"
import { ownId } from "../list/entry"
import { Problem } from "../words/amounts"
import type { Brand } from "../words/brands"
import { categoryCalled, PHONES } from "../words/categories"
import { swatchFor } from "../words/colors"
import { FACTS, isLesser, isYes, labelOf } from "../words/facts"
import { keyOf } from "../words/key"
import type { Vocabulary } from "../words/statement"
import type { NewBrand, NewProduct, Planned } from "./change"
import { addNote, isSkipped, skip, type Draft } from "./draft"
import { variantsOf, type Addition } from "./new-variant"
import type { Reading } from "./readings"
import { specsOf } from "./specs"
import { STOCK_NEEDS_COLOR } from "./updates"

/** A row for a product that the shop doesn't have. */
export interface Creation extends Draft {
  reading: Reading
}

interface Setting {
  book: PriceBook
  vocabulary: Vocabulary
  /** For rows that name none. */
  category: Term
}

const FACT_OPTIONS = { pta_status: "PTA", condition: "Condition" }

/** The rows of one model become one product. New brands come first, as their products need them. */
export async function planCreations(creations: Creation[], setting: Setting): Promise<Planned[]> {
  const models = Map.groupBy(creations, ({ wish, reading }) => {
    const name = keyOf(setting.vocabulary.brands.strip(reading.name, wish.brand))
    return `${wish.brand?.key}|${(ownId(wish.entry) && wish.entry.cells.handle) || name}`
  })
  const newBrands = new Map<string, NewBrand>()
  const handleOf = ({ key, name, handle }: Brand): string => {
    if (handle) return handle
    const taken = [...setting.book.brands, ...newBrands.values()].map((each) => each.handle)
    const brand = newBrands.get(key) ?? {
      kind: "brand",
      name,
      handle: freeHandle(handleFor(name, "brand"), taken),
    }
    newBrands.set(key, brand)
    return brand.handle
  }
  const products = await inTurns([...models.values()], (own) => planProduct(own, setting, handleOf))
  const rowsByBrand = Map.groupBy(products, ({ change }) => change.form.brand)
  const brands = [...newBrands.values()].map((change) => ({
    change,
    rows: rowsByBrand.get(change.handle)?.[0]?.rows ?? [],
  }))
  return [...brands, ...products]
}

function planProduct(
  creations: Creation[],
  { book, category, vocabulary: { brands, categories } }: Setting,
  handleOf: (brand: Brand) => string,
): Planned<NewProduct>[] {
  const additions = additionsOf(creations)
  const { variants, rows } = variantsOf(additions.filter((each) => !isSkipped(each)))
  const [{ wish, reading }] = creations as [Creation]
  if (rows.length === 0) return []

  const { cells } = wish.entry
  const named = categoryCalled(cells.category, book.categories)
  const isExported = Boolean(ownId(wish.entry))
  // "Pebble Case" is a cover, unless staff or the sheet have put it somewhere else.
  const inName = category.handle === PHONES ? categories.inName(reading.name) : []
  const stated = wish.categories
  const guessed =
    stated.length > 0
      ? (inName.find((each) => stated.includes(each)) ??
        (stated.includes(category.handle) ? category.handle : stated[0]))
      : inName[0]
  const colors = [...new Set(variants.flatMap(({ color }) => color ?? []))]
  const form: ProductForm = {
    title: isExported ? reading.name : brands.titleOf(reading.name, wish.brand),
    description: null,
    notes: null,
    specs: specsOf(creations),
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
  const problem =
    (wish.brand?.name.length ?? 0) > MAX_TERM_NAME_LENGTH
      ? `A brand's name must be at most ${MAX_TERM_NAME_LENGTH} characters.`
      : book.problemWith(form)
  for (const addition of additions.filter((each) => !isSkipped(each))) {
    const { row } = addition
    if (problem) skip(addition, new Problem(problem))
    row.title = form.title
    if (problem || row.action !== "create") continue
    if (wish.brand) row[wish.brand.handle ? "brand" : "new_brand"] = wish.brand.name
    const place = `goes in ${categories.nameOf([form.category ?? ""])}.`
    if (cells.category && !named)
      addNote(addition, `The shop has no category "${cells.category}", so it ${place}`)
    else if (!named && guessed) addNote(addition, `It ${place}`)
  }
  if (problem) return []
  form.brand = wish.brand ? handleOf(wish.brand) : null
  return [{ change: { kind: "product", product_id: productIdOf(crypto.randomUUID()), form }, rows }]
}

function additionsOf(creations: Creation[]): Addition[] {
  const isExport = creations.every(({ wish }) => ownId(wish.entry))
  // A product's approved and non-PTA phones need an option that tells them apart.
  const varying = FACTS.filter((fact) => {
    const kinds = creations.map(({ wish }) => isLesser(wish.facts[fact]) && wish.facts[fact])
    return !isExport && new Set(kinds).size > 1
  })
  const colors = new Map(
    creations.toReversed().map(({ reading: { color } }) => [keyOf(color ?? ""), color]),
  )
  const isConfigured = ({ reading }: Creation): boolean => Boolean(reading.ram ?? reading.storage)
  const anyConfigured = !isExport && creations.some(isConfigured)
  const anyColored = !isExport && creations.some(({ reading }) => reading.color)

  return creations.map((creation) => {
    const { wish, reading, row } = creation
    const { ram = null, storage = null } = reading
    const others = { ...wish.entry.options, ...(reading.variant && { Variant: reading.variant }) }
    const facts = varying.map((fact) => [FACT_OPTIONS[fact], labelOf({ [fact]: wish.facts[fact] })])
    Object.assign(others, Object.fromEntries(facts))
    const color = colors.get(keyOf(reading.color ?? "")) ?? null
    row.choice = [configurationOf({ ram, storage, others }), color].filter(Boolean).join(" · ")

    const lacks =
      (anyConfigured && !isConfigured(creation) && "configuration") ||
      (anyColored && !color && "color")
    if (lacks)
      skip(creation, new Problem(`Other rows of this model name a ${lacks}, and this one doesn't.`))
    const options = { ...(ram && { RAM: ram }), ...(storage && { Storage: storage }), ...others }
    // "Black, Silver" is two colours at one price.
    const several = isExport ? [] : (color?.split(/ ?[,/&] ?/).filter(Boolean) ?? [])
    if (several[1] && wish.stock) skip(creation, new Problem(STOCK_NEEDS_COLOR))
    const choices = (several[1] ? several : [color]).map((each) => ({ options, color: each }))
    return { ...creation, choices }
  })
}
