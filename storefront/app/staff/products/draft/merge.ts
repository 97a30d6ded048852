import type { Color } from "#contract/product"
import type { ProductForm, VariantForm } from "#contract/product-form"
import { folded } from "#contract/product-rules"
import { foldedValue } from "./draft"

/** A form as it was opened, as the owner left it, and as the shop has it now. */
export interface Versions<Value> {
  base: Value
  mine: Value
  theirs: Value
}

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}

/** Lays the owner's edits over the newer product. Where both changed a field, the owner's stands. */
export function mergeEdits(versions: Versions<ProductForm>): ProductForm {
  const variants = mergeList(claimTwins(versions), ({ id }) => id, mergeVariant)
  const colors = mergeList(partOf(versions, "colors"), ({ name }) => name, mergeFields)
  const options = mergeList(partOf(versions, "options"), String, ({ mine }) => mine)
  // A variant that one side added may need a colour or an option that the other took away.
  const needed = [...versions.mine.colors, ...versions.theirs.colors].filter(({ name }) =>
    variants.some(({ color }) => color === name),
  )
  const filled = variants.flatMap((each) =>
    Object.keys(each.options).filter((name) => each.options[name]),
  )
  return {
    ...mergeFields(versions),
    images: mergeList(partOf(versions, "images"), String, ({ mine }) => mine),
    specs: mergeList(partOf(versions, "specs"), ({ name }) => name, mergeFields),
    fits: mergeList(partOf(versions, "fits"), String, ({ mine }) => mine),
    colors: onceEach([...colors, ...needed]),
    options: [...new Set([...options, ...filled])],
    variants: variants.length > 0 ? variants : versions.theirs.variants,
  }
}

/** The owner's form as an edit of the product that an earlier sending of it made. */
export function asEditOf(mine: ProductForm, theirs: ProductForm): ProductForm {
  const claimed = claimTwins({ base: { ...theirs, variants: [] }, mine, theirs }).mine
  const variants = claimed.map((variant) => ({
    ...variant,
    stock_shown: theirs.variants.find(({ id }) => id === variant.id)?.stock,
  }))
  return { ...mine, variants }
}

function partOf<Value, Field extends keyof Value>(
  { base, mine, theirs }: Versions<Value>,
  field: Field,
): Versions<Value[Field]> {
  return { base: base[field], mine: mine[field], theirs: theirs[field] }
}

function mergeFields<Value extends object>({ base, mine, theirs }: Versions<Value>): Value {
  const fields = Object.keys({ ...base, ...mine }) as (keyof Value)[]
  const edited = fields.filter((field) => !same(mine[field], base[field]))
  return { ...theirs, ...Object.fromEntries(edited.map((field) => [field, mine[field]])) }
}

function mergeVariant(versions: Versions<VariantForm>): VariantForm {
  const options = mergeFields(partOf(versions, "options"))
  return { ...mergeFields(versions), options, stock_shown: versions.theirs.stock }
}

/** What either side added stays, and what either removed goes. The side that reordered leads. */
function mergeList<Item>(
  { base, mine, theirs }: Versions<Item[]>,
  idOf: (item: Item) => string | undefined,
  merge: (versions: Versions<Item>) => Item,
): Item[] {
  const [first, second] = same(mine.map(idOf), base.map(idOf)) ? [theirs, mine] : [mine, theirs]
  const find = (items: Item[], item: Item): Item | undefined =>
    items.find((each) => each === item || (idOf(item) && idOf(each) === idOf(item)))

  return [...first, ...second.filter((item) => !find(first, item))].flatMap((item) => {
    const [was, own, other] = [base, mine, theirs].map((items) => find(items, item))
    if (own && other) return [merge({ base: was ?? other, mine: own, theirs: other })]
    return was ? [] : [item]
  })
}

/** A variant that both added is one variant, as when a save went through and its answer was lost. */
function claimTwins({ base, mine, theirs }: Versions<ProductForm>): Versions<VariantForm[]> {
  const added = theirs.variants.filter(({ id }) => base.variants.every((each) => each.id !== id))
  const choiceOf = ({ options, color }: VariantForm): unknown => [
    folded(color ?? ""),
    Object.values(options).map(foldedValue).filter(Boolean).sort(),
  ]
  const claimed = mine.variants.map((variant) => {
    const twin = !variant.id && added.find((each) => same(choiceOf(each), choiceOf(variant)))
    return twin ? { ...variant, id: twin.id } : variant
  })
  return { base: base.variants, mine: claimed, theirs: theirs.variants }
}

function onceEach(colors: Color[]): Color[] {
  const names = colors.map(({ name }) => name)
  return colors.filter(({ name }, index) => names.indexOf(name) === index)
}
