import type { MoneyMethod, WithActor } from "./desk"

/** What changes a supplier's balance, beside its bills. A `charge` is for no goods, and a `refund` is money that it pays back. */
export const SUPPLIER_ENTRY_KINDS = ["opening", "payment", "charge", "credit", "refund"] as const
export const CASH_ENTRY_KINDS = ["expense", "cash_in", "cash_out"] as const
export type EntryKind = (typeof SUPPLIER_ENTRY_KINDS)[number] | (typeof CASH_ENTRY_KINDS)[number]

export function movesMoney(kind: EntryKind): boolean {
  return !["opening", "charge", "credit"].includes(kind)
}

/** The body of `POST /admin/book-entries`: money, or a debt, that is on no order. */
export interface NewBookEntry {
  key: string
  kind: EntryKind
  amount: number
  /** For all but `opening`, `charge` and `credit`, which move no money. */
  method?: MoneyMethod
  /** A name, for a supplier's kinds. */
  supplier?: string
  note?: string
  /** An earlier day than today. */
  day?: string
}

export interface CashMovement extends WithActor {
  /** Of a book entry, which can be undone. */
  id: string | null
  kind: EntryKind | "sale" | "order_refund" | "courier_charges"
  method: MoneyMethod
  /** Below 0 for money that left. */
  amount: number
  order_id: string | null
  /** The order's number, the supplier, or a note. */
  subject: string | null
}

export interface DayClose extends WithActor {
  counted: number
  /** `counted`, less what should have been there. */
  difference: number
}

export interface CashDay {
  day: string
  /** Those by which anything moved. */
  methods: { method: MoneyMethod; received: number; paid: number }[]
  /** The last count, with the cash that has moved since. Before any, from the day of the first cash entry. */
  opening: number
  /** What should be in the drawer. */
  expected: number
  close: DayClose | null
  /** Newest first. */
  movements: CashMovement[]
}
