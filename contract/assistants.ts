import type { WithActor } from "./desk"

/** What the owner allows assistants. */
export interface AssistantRules {
  /** The largest discount on an order, in percent of its goods. `null` allows any. */
  max_discount: number | null
  refunds: boolean
  exports: boolean
}

/** For how long an act is shown. */
export const ACT_DAYS = 7

/** Something that an assistant did and an owner should know of. */
export interface AssistantAct extends WithActor {
  kind: "discount" | "refund" | "payment_undone" | "price_cut" | "sale" | "export"
  amount: number | null
  /** The share of the goods' price that was given in all, or by which a price fell. */
  percent: number | null
  order_id: string | null
  order_number: number | null
  /** The product, the sale, or what was exported. */
  subject: string | null
}
