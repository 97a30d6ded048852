import type { MedusaContainer } from "@medusajs/framework/types"
import type { PricedLine, QuoteLine } from "#contract/checkout"
import { itemsOf, shortageOf, type Claim } from "../../modules/chat-checkout/desk/shortage"
import { canBeBought } from "../../modules/chat-checkout/quote"
import { notAllowed } from "../../refusals"
import { readQuote } from "../quote"

/** What the shop says today about each variant that is claimed. */
export async function readGoods(container: MedusaContainer, claims: Claim[]): Promise<QuoteLine[]> {
  const items = itemsOf(claims)
  if (items.length === 0) return []
  return (await readQuote(container, { items })).items
}

/** Refuses what is deleted, unpublished, sold out or short, and names each such line. */
export async function requireGoods(
  container: MedusaContainer,
  claims: Claim[],
): Promise<PricedLine[]> {
  const goods = await readGoods(container, claims)
  const causes = goods.flatMap((line) => {
    const claim = claims.find(({ variant_id }) => variant_id === line.variant_id)
    return shortageOf(line, claim?.title)
  })
  if (causes.length > 0) notAllowed(causes.join(" "))
  return goods.filter(canBeBought)
}
