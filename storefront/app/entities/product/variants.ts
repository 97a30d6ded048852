import { t } from "#contract/language"
import { CONDITION_LABELS, PTA_LABELS, type Product, type Variant } from "#contract/product"
import type { Tag } from "~/ui/tags"

/** The variant with this id, or else the cheapest that can be bought. */
export function findVariant({ handle, variants }: Product, id?: string | null): Variant {
  const variant =
    variants.find((each) => each.id === id) ??
    variants.find((each) => each.available) ??
    variants[0]
  if (!variant) throw new Error(`The product ${handle} has no variant.`)
  return variant
}

/** The id that an address needs to show this variant: none if it shows anyway. */
export function variantParameter(product: Product, variant: Variant): string | undefined {
  return variant.id === findVariant(product).id ? undefined : variant.id
}

/** The picture of the variant's colour, then those of the product that show no other colour. */
export function picturesOf({ images, colors }: Product, variant: Variant): string[] {
  const own = colors.find(({ name }) => name === variant.color)?.image
  if (!own) return images
  return [own, ...images.filter((image) => colors.every((color) => color.image !== image))]
}

/** What buyers ask first, where staff have set it. */
export function factsOf(variant: Partial<Variant>): Tag[] {
  const { pta_status, condition, warranty, stock_left, available } = variant
  const facts: Tag[] = []
  if (pta_status) {
    const tone = pta_status === "approved" ? "success" : "warning"
    facts.push({ tone, text: t(PTA_LABELS[pta_status]) })
  }
  if (condition) facts.push({ tone: "neutral", text: t(CONDITION_LABELS[condition]) })
  if (warranty) facts.push({ tone: "neutral", text: nameWarranty(warranty) })
  if (available && stock_left)
    facts.push({ tone: "warning", text: t("Only {stock_left} left", { stock_left }) })
  return facts
}

/** A description's points: one for each line and each bullet marker. */
export function bullets(description: string): string[] {
  return description
    .split(/[\r\n•●▪]/)
    .map((point) => point.replace(/^\s*[-*–·](\s+|$)/, "").trim())
    .filter(Boolean)
}

/** Staff write both "1 year" and "1 year official warranty". */
export function nameWarranty(warranty: string): string {
  return /warrant|guarant|ارنٹی/i.test(warranty)
    ? warranty
    : t("Warranty: {warranty}", { warranty })
}
