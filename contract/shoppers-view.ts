import { formatRupees } from "./money"
import { salePrice } from "./offers"
import type { Markup } from "./price-sheet"
import { CONDITION_LABELS, isUsed, type Condition } from "./product"

/** A variant's price in a price list that holds for all shoppers just now. */
export interface Sale {
  price: number
  /** It holds even where the variant's own price is lower. */
  overrides: boolean
  /** What it takes off, if it follows the variant's own price. */
  off?: Markup | null
}

export interface PriceAndStock {
  price: number | null
  stock: number | null
  sale?: Sale | null
  condition: Condition | null
  sold_out: boolean
}

/** Where shoppers see something other than the price and the stock that staff have set. */
export function shopperNotes({ price, stock, sale, condition, sold_out }: PriceAndStock): string[] {
  const paid = sale?.off && price ? salePrice(price, sale.off) : sale?.price
  const isOnSale = paid && (sale?.overrides ? paid !== price : paid < (price ?? Infinity))
  return [
    isOnSale && `A sale overrides this price: shoppers pay ${formatRupees(paid)}.`,
    condition && isUsed({ condition }) && `Shoppers see it as “${CONDITION_LABELS[condition]}”.`,
    sold_out && stock && "It stays marked as sold out, so shoppers can’t order this stock.",
  ].filter((note) => typeof note === "string")
}
