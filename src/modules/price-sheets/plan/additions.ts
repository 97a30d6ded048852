import { configurationOf, type Item } from "../book"
import { Problem } from "../words/amounts"
import { colorsCalled } from "../words/colors"
import { keyOf } from "../words/key"
import type { NewVariants, Planned } from "./change"
import { skip, type Draft } from "./draft"
import { couldBe } from "./match"
import { hasOptions, withFacts } from "./narrow"
import { variantsOf, type Addition, type Choice } from "./new-variant"
import type { Reading } from "./readings"
import type { Lead, Shelf } from "./shelf"
import { STOCK_NEEDS_COLOR } from "./updates"

/** A row for a product that the shop has, in a configuration or a colour that it doesn't. */
export interface Extension extends Draft {
  reading: Reading
  /** The variants that the new one would be like. */
  kin: Item[]
}

/** None if the shop has the model only as approved, say, and the row's is non-PTA. */
export function kinOf({ wish }: Draft, { products }: Lead, shelf: Shelf): Item[] | Problem {
  return withFacts(
    products.flatMap(({ id }) => shelf.byProduct.get(id) ?? []),
    wish.facts,
  )
}

export function planAdditions(extensions: Extension[], shelf: Shelf): Planned<NewVariants>[] {
  const additions = extensions.flatMap((extension): (Addition & { id: string })[] => {
    const [model] = extension.kin as [Item]
    const choices = choicesFor(extension, shelf)
    if (choices instanceof Problem) {
      skip(extension, choices)
      return []
    }
    const color = choices.length > 1 ? `${choices.length} colors` : choices[0]?.color
    const values = Object.values(choices[0]?.options ?? {}).filter(Boolean)
    extension.row.title = shelf.names.byId.get(model.product_id)?.title ?? ""
    extension.row.choice = [values.join(" / "), color].filter(Boolean).join(" · ")
    return [{ ...extension, id: model.product_id, choices }]
  })
  return [...Map.groupBy(additions, ({ id }) => id)].flatMap(([product_id, own]) => {
    const { variants, rows } = variantsOf(own, {
      isSoldOut: shelf.names.byId.get(product_id)?.sold_out,
      isCounted: shelf.byProduct.get(product_id)?.some(({ stock }) => stock !== null),
    })
    return rows.length > 0 ? { change: { kind: "variants", product_id, variants }, rows } : []
  })
}

function choicesFor({ reading, kin, wish }: Extension, { names }: Shelf): Choice[] | Problem {
  const [model] = kin as [Item]
  const titles = [...new Set(kin.map((item) => item.product_id))].map((id) => {
    const { title, maker } = names.byId.get(id) ?? {}
    return maker ? `${maker.name}'s ${title}` : String(title)
  })
  if (titles.length > 1) return couldBe(titles)

  const options: Record<string, string> = {}
  for (const [name, value] of Object.entries(model.options)) {
    const isOther = Object.hasOwn(model.others, name)
    const stated = Object.entries(wish.entry.options ?? {}).find(
      ([own]) => keyOf(own) === keyOf(name),
    )
    const isSole = Object.keys(model.others).length === 1
    const isShared = kin.every((item) => item.options[name] === value)
    const capacity = keyOf(name) === "ram" ? reading.ram : reading.storage
    const other = stated?.[1] ?? (isSole ? reading.variant : undefined) ?? reading.tail
    const chosen = (isOther ? other : capacity) ?? (isShared && isOther ? value : undefined)
    if (chosen === undefined) return new Problem(`A new configuration needs its ${name}.`, true)
    options[name] = chosen
  }
  const taken = Object.values(options)
  const stray = [reading.storage ?? reading.ram, reading.variant].find(
    (value) => value && !taken.includes(value),
  )
  if (stray || !hasOptions({ ...model, others: options }, wish.entry.options)) {
    const has = configurationOf(model) ? "has no such option" : "has no configurations"
    return new Problem(`The shop's ${names.byId.get(model.product_id)?.title} ${has}.`, true)
  }

  const colors = colorsFor(reading.color, kin)
  if (colors instanceof Problem) return colors
  if (wish.stock && colors.length > 1) return new Problem(STOCK_NEEDS_COLOR)
  return colors.map((color) => ({ options, color }))
}

function colorsFor(stated: string | undefined, kin: Item[]): (string | null)[] | Problem {
  const colors = [...new Set(kin.flatMap(({ color }) => color ?? []))]
  if (colors.length === 0) return [null]
  if (!stated) return colors
  if (/[,/&]/.test(stated)) {
    const named = colorsCalled(stated, colors)
    return named[0] ? named : new Problem(`The shop has only some of the colors "${stated}".`, true)
  }
  const same = colors.find((color) => keyOf(color) === keyOf(stated))
  const like = colors.find(
    (color) => keyOf(color).includes(keyOf(stated)) || keyOf(stated).includes(keyOf(color)),
  )
  if (same || !like) return [same ?? stated]
  return new Problem(`"${stated}" could be a new color, or the shop's "${like}".`, true)
}
