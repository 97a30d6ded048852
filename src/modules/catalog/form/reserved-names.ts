import type { ProductForm } from "#contract/product-form"
import { oneLine } from "#contract/text"

/** These names become keys of objects, here and in Medusa. */
export function reservedNameIn({
  options,
  colors,
}: Pick<ProductForm, "options" | "colors">): string | undefined {
  const names = [...options, ...colors.map(({ name }) => name)].map(oneLine)
  const reserved = names.find((name) => name in {} || name.startsWith("__") || name === "toJSON")
  return reserved && `An option or a color can't be called "${reserved}".`
}
