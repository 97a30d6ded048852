// What a call to each route takes and answers. The storefront's calls are typed by this alone.
import type { Login, NewMember, PasswordChange, ProfileUpdate, SignUp, TeamMember } from "./account"
import type { SlideEdit } from "./carousel"
import type { NewBookEntry } from "./cash"
import type { CatalogQuery } from "./catalog"
import type { CheckoutRequest, QuoteRequest } from "./checkout"
import type { CustomerQuery } from "./customers"
import type { NewStockAlert } from "./demand"
import type {
  AdjustmentInput,
  DeskQuery,
  NewOrder,
  NoteInput,
  OrderEdit,
  OrderStep,
  ParcelInput,
  PaymentInput,
  RefundInput,
  ReturnInput,
  UndoInput,
} from "./desk"
import type { Locale } from "./language"
import type { Paging } from "./limits"
import type { NewCode, NewSale } from "./offers"
import type { PlanInput } from "./plans"
import type { HandChanges, SheetApproval, SheetRevision } from "./price-sheet"
import type { NewProduct, ProductEdit, StaffCatalogQuery } from "./product-form"
import type { PromotionRequest } from "./promotions"
import type { NewPurchase, PurchaseCorrection, PurchaseReturn, UsedPhone } from "./purchases"
import type { NewPushSubscription } from "./push"
import type { ReportQuery } from "./reports"
import type { NewReview, ReviewEdit } from "./reviews"
import type { Routes } from "./routes/index"

import type { StatementRevision } from "./shipping"
import type { SettingsUpdate } from "./shop"
import type { StockCost, StockCount, StockQuery } from "./stock"
import type { UrduTextInput } from "./urdu-texts"
import type { NewWebhook } from "./webhooks"

/** In an address, a list is one text with commas. */
export type CatalogParameters = Partial<Record<keyof CatalogQuery, string | number | boolean>>

type Paged<Query = unknown> = { query?: Partial<Paging> & Query }

type TaxonomyLookup = { query: { handle: string; fields: "id" } }
type BrandInput = { title?: string; metadata?: { logo: string } }
type CategoryInput = { name?: string; is_active?: boolean }

/** What each route takes, besides the parameters in its path. */
export interface Inputs {
  "GET /store/catalog": { query: CatalogParameters }
  "GET /store/suggestions": { query: { for: string } }
  "GET /store/reviews": { query: Partial<Paging> & { product: string } }
  "POST /store/chat-orders/{token}/reviews": { body: NewReview }
  "POST /store/stock-alerts": { body: NewStockAlert }
  "POST /store/empty-searches": { body: { q: string } }
  "POST /store/chat-checkout/quote": { body: QuoteRequest }
  "POST /store/chat-checkout": { body: CheckoutRequest }

  "POST /store/account": { body: ProfileUpdate }
  "DELETE /store/account": { body: { password?: string } }
  "POST /store/account/sign-in": { body: Login }
  "POST /store/account/sign-up": { body: SignUp }
  "POST /store/account/code": { body: { code: string } }
  "POST /store/account/resend": { body: { email: string } }
  "POST /store/account/password": { body: PasswordChange }
  "POST /store/account/avatar": { body: FormData }
  "GET /store/account/orders": Paged

  "POST /admin/shop": { body: SettingsUpdate }
  "POST /admin/webhooks": { body: NewWebhook }
  "GET /admin/webhooks/{id}/deliveries": Paged
  "POST /admin/team": { body: NewMember }
  "POST /admin/team/{id}": { body: Pick<TeamMember, "role"> }
  "POST /admin/carousel": { body: FormData }
  "POST /admin/carousel/{id}": { body: SlideEdit }

  "POST /admin/uploads": { body: FormData }
  "GET /admin/collections": TaxonomyLookup
  "POST /admin/collections": { body: BrandInput }
  "POST /admin/collections/{id}": { body: BrandInput }
  "GET /admin/product-categories": TaxonomyLookup
  "POST /admin/product-categories": { body: CategoryInput }
  "POST /admin/product-categories/{id}": { body: CategoryInput }

  "GET /admin/catalog": { query: Omit<StaffCatalogQuery, "id"> & { id?: string } }
  "POST /admin/catalog": { body: NewProduct }
  "POST /admin/catalog/{id}": { body: ProductEdit }
  "GET /admin/price-history/{variant_id}": Paged
  "GET /admin/stock-movements": Paged<{ variant_id: string }>
  "GET /admin/stock-alerts": Paged
  "GET /admin/reviews": Paged
  "GET /admin/deleted-products": Paged
  "POST /admin/reviews/{id}": { body: ReviewEdit }

  "GET /admin/price-sheets": Paged
  "POST /admin/price-sheets": { body: FormData }
  "GET /admin/price-sheets/prices": Paged<{ q?: string }>
  "POST /admin/price-sheets/prices": { body: HandChanges }
  "GET /admin/price-sheets/{id}": { query?: { rows?: boolean } }
  "POST /admin/price-sheets/{id}": { body: SheetRevision }
  "POST /admin/price-sheets/{id}/apply": { body: SheetApproval }
  "POST /admin/price-sheets/{id}/undo": { body?: object }

  "GET /admin/chat-orders": { query: Omit<DeskQuery, "number"> & { number?: string } }
  "POST /admin/tracking-lists": { body: FormData }
  "GET /admin/courier-statements": Paged
  "POST /admin/courier-statements": { body: FormData }
  "POST /admin/courier-statements/{id}": { body: StatementRevision }
  "GET /admin/offers": Paged
  "GET /admin/urdu-texts": Paged<{ q?: string }>
  "POST /admin/urdu-texts": { body: UrduTextInput }
  "POST /admin/chat-orders/{id}/plan": { body: PlanInput }
  "GET /admin/customer-records": { query: CustomerQuery }
  "GET /admin/stock": { query: Omit<StockQuery, "variant_id"> & { variant_id?: string } }
  "POST /admin/stock-counts": { body: StockCount }
  "POST /admin/stock-costs": { body: StockCost }
  "GET /admin/purchases": Paged<{ order_id?: string; imei?: string }>
  "POST /admin/purchases": { body: NewPurchase }
  "POST /admin/purchases/{id}": { body: PurchaseCorrection }
  "POST /admin/purchases/{id}/returns": { body: PurchaseReturn }
  "POST /admin/used-phones": { body: UsedPhone }
  "GET /admin/suppliers/{id}": Paged
  "POST /admin/book-entries": { body: NewBookEntry }
  "GET /admin/cash": { query: { day: string } }
  "POST /admin/cash": { body: { day: string; counted: number } }
  "GET /admin/reports/sales": { query: ReportQuery }
  "GET /admin/reports/sales/orders": Paged<ReportQuery>
  "POST /admin/sales": { body: NewSale }
  "POST /admin/discount-codes": { body: NewCode }
  "POST /admin/price-lists/{id}": { body: { status: "draft" } }
  "POST /admin/promotions/{id}": { body: { status: "inactive" } }
  "POST /admin/push-subscriptions": { body: NewPushSubscription }
  "GET /admin/assistant-acts": Paged
  "GET /admin/customers": Paged<{ q: string; has_account: true }>
  "POST /admin/customer-resets": { body: { email: string } }
  "POST /admin/chat-order-promotions": { body: PromotionRequest }
  "POST /admin/chat-orders": { body: NewOrder }
  "POST /admin/chat-orders/{id}": { body: OrderEdit }
  "POST /admin/chat-orders/{id}/status": { body: OrderStep }
  "POST /admin/chat-orders/{id}/payments": { body: PaymentInput }
  "POST /admin/chat-orders/{id}/refunds": { body: RefundInput }
  "POST /admin/chat-orders/{id}/returns": { body: ReturnInput }
  "POST /admin/chat-orders/{id}/adjustments": { body: AdjustmentInput }
  "POST /admin/chat-orders/{id}/parcel": { body: ParcelInput }
  "POST /admin/chat-orders/{id}/undo": { body: UndoInput }
  "POST /admin/chat-orders/{id}/notes": { body: NoteInput }

  "POST /auth/verification/confirm": { body: { code: string } }
  "POST /auth/customer/emailpass/reset-password": {
    body: { identifier: string; metadata?: { locale: Locale } }
  }
  "POST /auth/customer/emailpass/update": { body: { password: string } }
}

/** Medusa's routes that the storefront calls, with as much of each answer as it reads. */
interface Answers extends Routes {
  "POST /auth/verification/confirm": { entity_id: string }
  "POST /auth/customer/emailpass/reset-password": unknown
  "POST /auth/customer/emailpass/update": unknown
  "DELETE /auth/session": unknown
  "POST /admin/uploads": { files: { url: string }[] }
  "DELETE /admin/products/{id}": unknown
  "POST /admin/price-lists/{id}": unknown
  "POST /admin/promotions/{id}": unknown
  "GET /admin/customers": { customers: { email: string; first_name: string | null }[] }
  "GET /admin/collections": { collections: { id: string }[] }
  "POST /admin/collections": unknown
  "POST /admin/collections/{id}": unknown
  "DELETE /admin/collections/{id}": unknown
  "GET /admin/product-categories": { product_categories: { id: string }[] }
  "POST /admin/product-categories": unknown
  "POST /admin/product-categories/{id}": unknown
  "DELETE /admin/product-categories/{id}": unknown
}

export type Route = keyof Answers

export type Answer<R extends Route> = Answers[R]

type PathParameters<R> = R extends `${string}{${infer Name}}${string}`
  ? { params: Record<Name, string> }
  : unknown

export type Input<R extends Route> = PathParameters<R> &
  (R extends keyof Inputs ? Inputs[R] : unknown)
