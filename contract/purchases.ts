import { SUPPLIER_ENTRY_KINDS } from "./cash"
import type { MoneyMethod, WithActor } from "./desk"
import type { Condition, VariantFacts } from "./product"

export const MAX_PURCHASE_LINES = 500
export const PURCHASE_LENGTHS = { supplier: 80, reference: 100 }

export interface PurchaseLineInput {
  variant_id: string
  quantity: number
  /** Without it, the cost of these units is unknown. */
  unit_cost?: number | null
  imeis?: string[]
}

/** The body of `POST /admin/purchases`. */
export interface NewPurchase {
  key: string
  /** A name. One that the shop doesn't have yet is added. */
  supplier?: string
  /** Such as the number of the supplier's bill. */
  reference?: string
  lines: PurchaseLineInput[]
  /** What is paid at once. Without `amount`, all of it. */
  payment?: { method: MoneyMethod; amount?: number }
}

/** The body of `POST /admin/purchases/:id`. Each line that it names is made so. */
export interface PurchaseCorrection {
  key: string
  lines: { id: string; quantity: number; unit_cost: number | null; imeis: string[] }[]
}

/** The body of `POST /admin/purchases/:id/returns`: units that go back to whoever sold them. */
export interface PurchaseReturn {
  key: string
  line_id: string
  quantity: number
  imeis?: string[]
}

export interface Seller {
  name: string
  phone?: string
  /** The number of their identity card. */
  cnic?: string
  address?: string
}

/** The body of `POST /admin/used-phones`, with either `method` or `order_id`. */
export interface UsedPhone extends Pick<VariantFacts, "pta_status" | "warranty"> {
  key: string
  title: string
  /** A handle. */
  brand?: string | null
  ram?: string
  storage?: string
  condition: Exclude<Condition, "new">
  /** What shoppers read about its state. */
  notes?: string
  images: string[]
  imeis: string[]
  /** What the shop pays, and what it asks. */
  cost: number
  price: number
  seller: Seller
  method?: MoneyMethod
  /** The order that it pays for, as a trade-in. */
  order_id?: string
}

export interface PurchaseLine extends Required<PurchaseLineInput> {
  id: string
  product_id: string
  title: string
  /** How many of `quantity` went back. `imeis` no longer has theirs. */
  returned: number
}

export interface Purchase extends WithActor {
  id: string
  number: number
  supplier: { id: string; name: string } | null
  seller: Seller | null
  /** For a trade-in. */
  order: { id: string; number: number } | null
  reference: string | null
  lines: PurchaseLine[]
  /** Of the units that were kept and have a cost. */
  total: number
}

export interface Supplier {
  id: string
  name: string
  /** What the shop owes. */
  balance: number
}

export interface SupplierEntry extends WithActor {
  /** A bill's and a return's is its purchase's. */
  id: string
  kind: "bill" | "return" | (typeof SUPPLIER_ENTRY_KINDS)[number]
  /** Below 0 where the shop owes less. */
  amount: number
  method: MoneyMethod | null
  note: string | null
}
