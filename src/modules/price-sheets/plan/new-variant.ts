import type { VariantForm } from "#contract/product-form"
import { shoppersView } from "#contract/shoppers-view"
import { isYes } from "../words/facts"
import { keyOf } from "../words/key"
import { isSkipped, placeOf, skipDisagreeing, type Draft } from "./draft"

export type Choice = Pick<VariantForm, "options" | "color">

/** A row, and the variants that it would make. */
export interface Addition extends Draft {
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
    const { row, wish, choices } = first.addition
    const counted = live.find(({ addition }) => addition.wish.stock !== undefined)
    const stock = counted?.addition.wish.stock ?? (product.isCounted ? 0 : null)
    row.action = "create"
    row.matchable = true
    const { condition = null } = wish.facts
    const sold_out = isYes(wish.entry.cells.sold_out)
    row.note =
      shoppersView({
        price: null,
        stock,
        condition,
        sold_out: sold_out || Boolean(product.isSoldOut),
      }).join(" ") || undefined
    return {
      ...first.choice,
      sku: choices.length === 1 ? wish.entry.cells.sku : undefined,
      price: wish.price ?? 0,
      earlier_price: null,
      stock,
      sold_out,
      pta_status: wish.facts.pta_status ?? null,
      condition,
      warranty: wish.entry.cells.warranty ?? null,
    }
  })
  const rows = additions.filter(({ row }) => row.action === "create").map(({ at }) => at)
  return { variants, rows }
}
