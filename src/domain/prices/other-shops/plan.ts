import { handleFor } from "#contract/handle"
import { markUp } from "#contract/markup"
import type { SheetRow } from "#contract/price-sheet"
import {
  BLANK_VARIANT,
  PRODUCT_FIELD_LENGTHS,
  productIdOf,
  type ProductForm,
  type VariantForm,
} from "#contract/product-form"
import { kindOf } from "../../products/options"
import type { PriceLookup } from "../lookup"
import type { Photo, Plan, Planned, ProductCreation } from "../plan/change"
import type { ProductNames } from "../plan/names"
import { problemWithNew, withNewBrands } from "../plan/new-products"
import type { PlanOptions } from "../plan/plan"
import { MAX_CELL_LENGTH, shortened } from "../../files/grid"
import { flatMapInSlices } from "../slices"
import { priceIn, RowProblem, stockIn } from "../words/amounts"
import type { Brand } from "../words/brands"
import { categoryCalled } from "../words/categories"
import { swatchFor } from "../words/colors"
import {
  FACTS,
  isNo,
  labelOf,
  lowersValue,
  statesFacts,
  takeFacts,
  type Facts,
} from "../words/facts"
import { keyOf } from "../words/text"
import type { OtherProduct, OtherVariant } from "./records"

interface Context extends Pick<PlanOptions, "markup" | "category"> {
  lookup: PriceLookup
  names: ProductNames
  /** In lower case: the shop's, and those that an earlier row has taken. */
  shopsSkus: Set<string>
  takenSkus: Set<string>
  /** The keys of the shop's titles, and its handles, which stay when a product is renamed. */
  shopsNames: Set<string>
  rows: SheetRow[]
}

/** Adds what the shop doesn't have. It never changes a product that it has. */
export async function planOtherShop(
  products: OtherProduct[],
  options: PlanOptions,
  lookup: PriceLookup,
  names: ProductNames,
): Promise<Plan> {
  const skus = products.flatMap(({ variants }) =>
    variants.flatMap(({ sku }) => sku.toLowerCase() || []),
  )
  const context: Context = {
    ...{ ...options, lookup, names, rows: [], takenSkus: new Set() },
    shopsSkus: new Set((await lookup.items({ skus })).map(({ sku }) => sku?.toLowerCase() ?? "")),
    shopsNames: new Set(
      lookup.products.flatMap(({ title, handle }) => [keyOf(title), `/${handle}`]),
    ),
  }
  const changes = await withNewBrands(lookup, (handleOf) =>
    flatMapInSlices(products, (product) => planProduct(product, context, handleOf)),
  )
  return { rows: context.rows, questions: [], changes }
}

function planProduct(
  product: OtherProduct,
  context: Context,
  handleOf: (brand: Brand) => string,
): Planned<ProductCreation>[] {
  const { title, variants: given } = product
  const { lookup, names, rows } = context
  const { brands } = names.vocabulary
  const brand = product.brand
    ? brands.named(product.brand, title)
    : brands.leading(title.slice(0, MAX_CELL_LENGTH))?.brand
  const read = given.map((variant) => ({
    variant,
    ...readVariant(variant, product, context),
    at: 0,
  }))
  for (const each of read) each.at = rows.push(each.row) - 1
  const good = read.flatMap(({ form, ...rest }) => (form ? { form, ...rest } : []))
  if (good.length === 0) return []
  const end = (outcome: Partial<SheetRow>): [] => {
    for (const { row } of good) Object.assign(row, { note: undefined }, outcome)
    return []
  }

  const isThere = [keyOf(title), `/${handleFor(title, "product")}`].some((name) =>
    context.shopsNames.has(name),
  )
  const [alike] = names
    .find(title, { brand, facts: takeFacts(title).facts })
    .filter((each) => !statesFacts(title) || statesFacts(each.title))
  if (isThere || given.some(({ sku }) => context.shopsSkus.has(sku.toLowerCase()))) {
    return end({
      action: "unchanged",
      price: null,
      stock: null,
      note: "The shop has a product with this name or SKU already, and it stays as it is.",
    })
  }
  if (alike && brand)
    return end({
      action: "skip",
      problem: `The shop's "${alike.title}" looks like the same product. If it is another, give it another name.`,
    })

  const variants = good.map(({ form }) => form)
  const colors = [...new Set(variants.flatMap(({ color }) => color ?? []))]
  const category = categoryOf(product, context)
  const description = product.description.slice(0, PRODUCT_FIELD_LENGTHS.description)
  const form: ProductForm = {
    ...{
      title,
      description,
      notes: null,
      specs: product.specs,
      fits: [],
      category,
      brand: null,
      images: [],
    },
    colors: colors.map((name) => ({ name, hex: swatchFor(name), image: null })),
    options: [...new Set(variants.flatMap(({ options }) => Object.keys(options)))],
    ...{ variants, sold_out: false, hidden: product.hidden },
  }
  const problem = problemWithNew(lookup, form, brand)
  if (problem) return end({ action: "skip", problem })

  form.brand = brand ? handleOf(brand) : null
  const remarks = [
    `It goes in ${names.vocabulary.categories.nameOf([category])}.`,
    product.hidden && "It is hidden, as in the file.",
    description !== product.description &&
      `Its description is cut to ${description.length} characters.`,
  ]
  for (const { row } of good) {
    row.note = [row.note, ...remarks].filter(Boolean).join(" ")
    if (brand) row[brand.handle ? "brand" : "new_brand"] = brand.name
  }
  const change = {
    kind: "product" as const,
    product_id: productIdOf(crypto.randomUUID()),
    form,
    photos: photosOf(product, good),
  }
  return [{ change, rows: good.map(({ at }) => at) }]
}

function categoryOf(
  { title, categories: filed }: OtherProduct,
  { lookup, names, category }: Context,
): string {
  const { categories } = names.vocabulary
  const stated = filed.flatMap((name) => {
    const [only, another] = categories.take(name.slice(0, MAX_CELL_LENGTH)).categories
    return categoryCalled(name, lookup.categories)?.handle ?? (only && !another ? only : [])
  })
  return stated[0] ?? categories.inName(title.slice(0, MAX_CELL_LENGTH))[0] ?? category.handle
}

/** A variant's photo becomes its colour's, and without a colour joins the gallery. */
function photosOf(
  { photos }: OtherProduct,
  variants: { variant: OtherVariant; form: VariantForm }[],
): Photo[] {
  const own = variants.flatMap(({ variant: { photo: url }, form: { color } }) =>
    url ? { url, color: color ?? undefined } : [],
  )
  const all: Photo[] = [...photos.map((url) => ({ url })), ...own]
  return [...Map.groupBy(all, ({ url, color }) => color ?? url).values()].flatMap(
    ([first]) => first ?? [],
  )
}

function readVariant(
  variant: OtherVariant,
  product: OtherProduct,
  { markup, takenSkus }: Context,
): { row: SheetRow; form?: VariantForm } {
  const { line, sold_out = false } = variant
  const { color = [], others = [] } = Object.groupBy(Object.entries(variant.options), ([name]) =>
    kindOf(name) === "color" ? "color" : "others",
  )
  const choice = Object.values(variant.options).join(" · ")
  const row: SheetRow = {
    line,
    action: "skip",
    title: shortened(product.title),
    choice: shortened(choice),
    price: null,
    stock: null,
  }
  const refuse = (problem: string): { row: SheetRow } => ({ row: { ...row, problem } })
  if (variant.problem) return refuse(variant.problem)

  const cost = priceIn(variant.price) ?? new RowProblem("It has no price.")
  const earlier = /^[0.]*$/.test(variant.earlier_price) ? undefined : priceIn(variant.earlier_price)
  // Both tools count below 0 what was sold and not there.
  const stock = stockIn(variant.stock.replace(/^-\d+$/, "0"))
  if (cost instanceof RowProblem) return refuse(cost.message)
  if (earlier instanceof RowProblem) return refuse(earlier.message)
  if (stock instanceof RowProblem) return refuse(stock.message)

  const facts = factsOf(variant, product)
  if (facts instanceof RowProblem) return refuse(facts.message)

  const [price, earlier_price] = [
    markUp(cost, markup),
    earlier && earlier > cost ? markUp(earlier, markup) : null,
  ]
  const isRepeated = takenSkus.has(variant.sku.toLowerCase())
  if (variant.sku) takenSkus.add(variant.sku.toLowerCase())
  const note = [
    labelOf(facts) && `It is marked ${labelOf(facts)}.`,
    !facts.pta_status &&
      lowersValue(takeFacts(product.description).facts.pta_status) &&
      "Its description speaks of non-PTA. If it is that, mark it in its form.",
    variant.note,
    isRepeated && `An earlier row has the SKU ${variant.sku}, so this one gets none.`,
  ]
    .filter(Boolean)
    .join(" ")
  return {
    row: {
      ...row,
      action: "create",
      price,
      stock: stock ?? null,
      note,
      ...(price !== cost && { cost }),
    },
    form: {
      ...BLANK_VARIANT,
      ...{
        options: Object.fromEntries(others),
        color: color[0]?.[1] ?? null,
        price,
        earlier_price,
        sold_out,
      },
      ...facts,
      sku: (!isRepeated && variant.sku) || undefined,
      stock: stock ?? null,
    },
  }
}

/** "Non-PTA" or "Used" may stand in an option, the name, an attribute, a tag or a category. The first of those wins. */
function factsOf(
  { options }: OtherVariant,
  { title, specs, labels, categories }: OtherProduct,
): Facts | RowProblem {
  const said = (name: string, value: string): string =>
    /^pta\b/i.test(name) && !/pta/i.test(value)
      ? `PTA ${isNo(value) ? "not approved" : value}`
      : value
  const places = [
    Object.entries(options).map(([name, value]) => said(name, value)),
    [title],
    specs
      .filter(({ name }) => /pta|condition|status/i.test(name))
      .map(({ name, value }) => said(name, value)),
    [...labels, ...categories],
  ].map((texts) =>
    texts
      .map((text) => takeFacts(text.slice(0, MAX_CELL_LENGTH)))
      .filter(({ isMixed }) => !isMixed),
  )
  const facts: Facts = {}
  for (const fact of FACTS) {
    const stated = places.map((taken) => [
      ...new Set(taken.flatMap((each) => each.facts[fact] ?? [])),
    ])
    const [one, other] = stated.find(({ length }) => length > 0) ?? []
    if (other) {
      return new RowProblem(
        `The file calls it both ${labelOf({ [fact]: one })} and ${labelOf({ [fact]: other })}. Say which in its name.`,
      )
    }
    if (one) Object.assign(facts, { [fact]: one })
  }
  return facts
}
