import { CONDITION_LABELS, PTA_LABELS, type Variant } from "#contract/product"
import { nameWarranty } from "~/features/shop/warranty"
import type { Tag } from "~/ui/tags"

/** What buyers ask first, where staff have set it. */
export function factsOf(variant: Variant): Tag[] {
  const { pta_status, condition, warranty, stock_left, available } = variant
  const facts: Tag[] = []
  if (pta_status) {
    const tone = pta_status === "approved" ? "success" : "warning"
    facts.push({ tone, text: PTA_LABELS[pta_status] })
  }
  if (condition) facts.push({ tone: "neutral", text: CONDITION_LABELS[condition] })
  if (warranty) facts.push({ tone: "neutral", text: nameWarranty(warranty) })
  if (available && stock_left) facts.push({ tone: "warning", text: `Only ${stock_left} left` })
  return facts
}
