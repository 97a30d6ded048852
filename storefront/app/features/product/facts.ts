import { CONDITION_LABELS, PTA_LABELS, type Variant } from "#contract/product"
import { nameWarranty } from "~/features/shop/warranty"
import type { TagProps } from "~/ui/tag"

/** What buyers ask first, where staff have set it. */
export function factsOf(variant: Variant): TagProps[] {
  const { pta_status, condition, warranty, stock_left, available } = variant
  const facts: TagProps[] = []
  if (pta_status) {
    const tone = pta_status === "approved" ? "success" : "warning"
    facts.push({ tone, text: PTA_LABELS[pta_status] })
  }
  if (condition) facts.push({ tone: "neutral", text: CONDITION_LABELS[condition] })
  if (warranty) facts.push({ tone: "neutral", text: nameWarranty(warranty) })
  if (available && stock_left) facts.push({ tone: "warning", text: `Only ${stock_left} left` })
  return facts
}
