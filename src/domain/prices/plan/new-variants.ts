import type { VariantForm } from "#contract/product-form"
import { shopperNotes } from "#contract/shoppers-view"
import { configurationOf, type LookupVariant } from "../lookup"
import { RowProblem } from "../words/amounts"
import { colorsCalled } from "../words/colors"
import { isYes } from "../words/facts"
import { keyOf } from "../words/text"
import type { Candidates, NameMatch } from "./candidates"
import type { NewVariants, Planned } from "./change"
import { couldBe, hasOptions, withFacts } from "./match"
import type { NameSplit } from "./name-splits"
import { isSkipped, placeOf, skip, skipDisagreeing, type PreviewRow } from "./preview-row"
import { STOCK_NEEDS_COLOR } from "./updates"

/** A row for a product that the shop has, in a configuration or a colour that it doesn't. */
export interface NewVariantRow extends PreviewRow {
  reading: NameSplit
  /** The variants that the new one would be like. */
  siblings: LookupVariant[]
}

/** None if the shop has the model only as approved, say, and the row's is non-PTA. */
export function siblingsOf(
  { parsed }: PreviewRow,
  { products }: NameMatch,
  candidates: Candidates,
): LookupVariant[] | RowProblem {
  return withFacts(
    products.flatMap(({ id }) => candidates.byProduct.get(id) ?? []),
    parsed.facts,
  )
}

export function planNewVariants(
  newVariants: NewVariantRow[],
  candidates: Candidates,
): Planned<NewVariants>[] {
  const additions = newVariants.flatMap((newVariant): (Addition & { id: string })[] => {
    const [model] = newVariant.siblings as [LookupVariant]
    const choices = choicesFor(newVariant, candidates)
    if (choices instanceof RowProblem) {
      skip(newVariant, choices)
      return []
    }
    const color = choices.length > 1 ? `${choices.length} colors` : choices[0]?.color
    const values = Object.values(choices[0]?.options ?? {}).filter(Boolean)
    newVariant.row.title = candidates.names.byId.get(model.product_id)?.title ?? ""
    newVariant.row.choice = [values.join(" / "), color].filter(Boolean).join(" · ")
    return [{ ...newVariant, id: model.product_id, choices }]
  })
  return [...Map.groupBy(additions, ({ id }) => id)].flatMap(([product_id, own]) => {
    const { variants, rows } = variantsOf(own, {
      isSoldOut: candidates.names.byId.get(product_id)?.sold_out,
      isCounted: candidates.byProduct.get(product_id)?.some(({ stock }) => stock !== null),
    })
    return rows.length > 0 ? { change: { kind: "variants", product_id, variants }, rows } : []
  })
}

function choicesFor(
  { reading, siblings, parsed }: NewVariantRow,
  { names }: Candidates,
): Choice[] | RowProblem {
  const [model] = siblings as [LookupVariant]
  const titles = [...new Set(siblings.map((item) => item.product_id))].map((id) => {
    const { title, maker } = names.byId.get(id) ?? {}
    return maker ? `${maker.name}'s ${title}` : String(title)
  })
  if (titles.length > 1) return couldBe(titles)

  const options: Record<string, string> = {}
  for (const [name, value] of Object.entries(model.options)) {
    const isOther = Object.hasOwn(model.others, name)
    const stated = Object.entries(parsed.entry.options ?? {}).find(
      ([own]) => keyOf(own) === keyOf(name),
    )
    const isSole = Object.keys(model.others).length === 1
    const isShared = siblings.every((item) => item.options[name] === value)
    const capacity = keyOf(name) === "ram" ? reading.ram : reading.storage
    const other = stated?.[1] ?? (isSole ? reading.variant : undefined) ?? reading.tail
    const chosen = (isOther ? other : capacity) ?? (isShared && isOther ? value : undefined)
    if (chosen === undefined) return new RowProblem(`A new configuration needs its ${name}.`, true)
    options[name] = chosen
  }
  const taken = Object.values(options)
  const stray = [reading.storage ?? reading.ram, reading.variant].find(
    (value) => value && !taken.includes(value),
  )
  if (stray || !hasOptions({ ...model, others: options }, parsed.entry.options)) {
    const has = configurationOf(model) ? "has no such option" : "has no configurations"
    return new RowProblem(`The shop's ${names.byId.get(model.product_id)?.title} ${has}.`, true)
  }

  const colors = colorsFor(reading.color, siblings)
  if (colors instanceof RowProblem) return colors
  if (parsed.stock && colors.length > 1) return new RowProblem(STOCK_NEEDS_COLOR)
  return colors.map((color) => ({ options, color }))
}

function colorsFor(
  stated: string | undefined,
  siblings: LookupVariant[],
): (string | null)[] | RowProblem {
  const colors = [...new Set(siblings.flatMap(({ color }) => color ?? []))]
  if (colors.length === 0) return [null]
  if (!stated) return colors
  if (/[,/&]/.test(stated)) {
    const named = colorsCalled(stated, colors)
    return named[0]
      ? named
      : new RowProblem(`The shop has only some of the colors "${stated}".`, true)
  }
  const same = colors.find((color) => keyOf(color) === keyOf(stated))
  const like = colors.find(
    (color) => keyOf(color).includes(keyOf(stated)) || keyOf(stated).includes(keyOf(color)),
  )
  if (same || !like) return [same ?? stated]
  return new RowProblem(`"${stated}" could be a new color, or the shop's "${like}".`, true)
}

type Choice = Pick<VariantForm, "options" | "color">

/** A row, and the variants that it would make. */
export interface Addition extends PreviewRow {
  choices: Choice[]
}

export function choiceKey({ options, color }: Choice): string {
  const values = Object.entries(options).flatMap(([name, value]) =>
    value ? `${keyOf(name)}=${keyOf(value)}` : [],
  )
  return `${values.sort().join()};${keyOf(color ?? "")}`
}

/** The variants that one product's rows make, once each, and the rows that make them. */
export function variantsOf(
  additions: Addition[],
  product: { isSoldOut?: boolean; isCounted?: boolean } = {},
): { variants: VariantForm[]; rows: number[] } {
  const claims = additions.flatMap((addition) =>
    addition.choices.map((choice) => ({ addition, choice })),
  )
  const groups = [...Map.groupBy(claims, ({ choice }) => choiceKey(choice)).values()]
  for (const group of groups) skipDisagreeing(group.map(({ addition }) => addition))

  const variants = groups.flatMap((group) => {
    const live = group.filter(({ addition }) => !isSkipped(addition))
    const [first, ...repeats] = live
    if (!first) return []
    for (const { addition } of repeats) addition.row.note = `It repeats ${placeOf(first.addition)}.`
    const { row, parsed, choices } = first.addition
    const counted = live.find(({ addition }) => addition.parsed.stock !== undefined)
    const stock = counted?.addition.parsed.stock ?? (product.isCounted ? 0 : null)
    row.action = "create"
    row.matchable = true
    const { condition = null } = parsed.facts
    const sold_out = isYes(parsed.entry.cells.sold_out)
    row.note =
      shopperNotes({
        price: null,
        stock,
        condition,
        sold_out: sold_out || Boolean(product.isSoldOut),
      }).join(" ") || undefined
    return {
      ...first.choice,
      sku: choices.length === 1 ? parsed.entry.cells.sku : undefined,
      price: parsed.price ?? 0,
      earlier_price: null,
      stock,
      sold_out,
      pta_status: parsed.facts.pta_status ?? null,
      condition,
      warranty: parsed.entry.cells.warranty ?? null,
    }
  })
  const rows = additions.filter(({ row }) => row.action === "create").map(({ at }) => at)
  return { variants, rows }
}
