import type { Account, OwnOrder, SignInResult, TeamMember } from "./account"
import type { AssistantAct } from "./assistants"
import type { AttemptOutcome } from "./attempts"
import type { Backup, BackupOverview } from "./backups"
import type { StaffSlide } from "./carousel"
import type { CashDay } from "./cash"
import type { CatalogPage } from "./catalog"
import type { CheckoutRefusal, CheckoutResult, Quote } from "./checkout"
import type { CustomerRecord } from "./customers"
import type { EmptySearch, OwnStockAlert, StockAlertPage } from "./demand"
import type { DemoSummary } from "./demo"
import type { Attempt, DeskOrder, DeskPage, DeskSummary } from "./desk"
import type { InfoPage } from "./info-pages"
import type { Offer } from "./offers"
import type { ChatOrder } from "./order"
import type { PriceDrop, PriceHistory, StaffPriceHistory } from "./price-history"
import type { ColumnQuestion, PricePage, PriceSheet, SheetPage } from "./price-sheet"
import type { Product } from "./product"
import type {
  DeletedProduct,
  ProductConflict,
  SavedProduct,
  StaffCatalogPage,
} from "./product-form"
import type { PromotionQuote } from "./promotions"
import type { Purchase, Supplier, SupplierEntry } from "./purchases"
import type { ReportRow, SalesReport } from "./reports"
import type { Review, Reviewable, ReviewPage, StaffReview } from "./reviews"
import type { CourierHolding, CourierStatement, StatementSummary, TrackingList } from "./shipping"
import type { Shop, ShopSettings, Slide } from "./shop"
import type { StockMovementPage, StockPage } from "./stock"
import type { Highlights, Suggestions } from "./suggestions"
import type { UrduText } from "./urdu-texts"
import type { Webhook, WebhookDelivery } from "./webhooks"

export type { ApiError } from "./errors"

/** @format binary */
export type Download = string

export type Nothing = Record<string, never>

export interface Deletion {
  id: string
  object: string
  deleted: true
}

/** What each of the shop's own routes answers. `docs/openapi.json` is made from this. */
export interface Routes {
  /** The settings, and the brands and categories with their counts. */
  "GET /store/shop": { shop: Shop }
  /** The active slides, in order. */
  "GET /store/carousel": { images: Slide[] }
  /** The about, delivery, returns or warranty page, once it has something to show. */
  "GET /store/pages/{name}": { page: InfoPage }
  /** Lists, filters and searches products. */
  "GET /store/catalog": CatalogPage
  /** A product, also by an earlier handle. */
  "GET /store/catalog/{handle}": { product: Product }
  /** Accessories that fit the products, and similar products. */
  "GET /store/suggestions": Suggestions
  /** The home page's rows. */
  "GET /store/highlights": Highlights
  /** A product's reviews, but for hidden ones. */
  "GET /store/reviews": ReviewPage
  /** What the order delivered, and what it has said of each. Empty until it is delivered. */
  "GET /store/chat-orders/{token}/reviews": { products: Reviewable[] }
  /** Reviews a product that the order delivered, once. */
  "POST /store/chat-orders/{token}/reviews": { review: Review }
  /** A variant's prices over 90 days. Empty unless the setting `price_history` is on. */
  "GET /store/price-history/{variant_id}": { history: PriceHistory }
  /** The prices that have fallen in 14 days. Empty unless the setting `price_history` is on. */
  "GET /store/price-drops": { drops: PriceDrop[] }
  /** What the signed-in customer waits for. Empty for a visitor. */
  "GET /store/stock-alerts": { alerts: OwnStockAlert[] }
  /** Leaves a number, to be told when a sold-out variant is back. */
  "POST /store/stock-alerts": Nothing
  /** Whether the number is still on the list. */
  "GET /store/stock-alerts/{key}": { waiting: boolean }
  /** Withdraws the number. */
  "DELETE /store/stock-alerts/{key}": Nothing
  /** What became of the write that had this key in its `x-attempt` header. */
  "POST /store/attempts/{key}": AttemptOutcome
  /** Counts a search for the staff, if it finds nothing. */
  "POST /store/empty-searches": Nothing
  /** Prices a cart, and records nothing. */
  "POST /store/chat-checkout/quote": { quote: Quote }
  /** Records an order. The same key and items give the same order. */
  "POST /store/chat-checkout": CheckoutResult
  /** An order, by the last part of its `url`. */
  "GET /store/chat-orders/{token}": { order: ChatOrder }

  /** Who is signed in, or `null`. */
  "GET /store/account": { account: Account | null }
  /** Changes the signed-in account's profile. */
  "POST /store/account": { account: Account }
  /** Deletes the signed-in account. */
  "DELETE /store/account": Nothing
  /** Starts a session, or says what is still needed. */
  "POST /store/account/sign-in": SignInResult
  /** Makes an account, and goes on as a sign-in does. */
  "POST /store/account/sign-up": SignInResult
  /** Ends a sign-in with an authenticator's code, or a recovery code. */
  "POST /store/account/code": { account: Account }
  /** Mails the confirmation link again. */
  "POST /store/account/resend": Nothing
  /** Changes the signed-in account's password. */
  "POST /store/account/password": { account: Account }
  /** Sets the signed-in account's photo. */
  "POST /store/account/avatar": { account: Account }
  /** Removes the signed-in account's photo. */
  "DELETE /store/account/avatar": { account: Account }
  /** The signed-in account's orders. */
  "GET /store/account/orders": { orders: OwnOrder[]; count: number }

  /** The settings, with the desk's. */
  "GET /admin/shop": { shop: ShopSettings }
  /** Changes the settings that it names. For owners. */
  "POST /admin/shop": { shop: ShopSettings }
  /** What removing the demo would take, and what it would leave. */
  "GET /admin/demo": { demo: DemoSummary }
  /** Removes the demo, and counts what went. */
  "DELETE /admin/demo": { products: number; slides: number }
  /** The backups that this server keeps, and what is wrong with them or its disk. For owners. */
  "GET /admin/backups": BackupOverview
  /** Makes a backup. 202 if it is still being made after 10 seconds. For owners. */
  "POST /admin/backups": { backup: Backup }
  /** A backup's file. For owners. */
  "GET /admin/backups/{name}": Download

  /** The webhooks, without their secrets. For owners. */
  "GET /admin/webhooks": { webhooks: Webhook[] }
  /** Adds a webhook, whose secret is shown only here. For owners. */
  "POST /admin/webhooks": { webhook: Webhook & { secret: string } }
  /** Removes a webhook, with all that still waits for it. For owners. */
  "DELETE /admin/webhooks/{id}": Deletion
  /** What a webhook was sent in 30 days, and what waits for it, newest first. For owners. */
  "GET /admin/webhooks/{id}/deliveries": { deliveries: WebhookDelivery[]; count: number }
  /** Sends a test message, once, and waits for the outcome. For owners. */
  "POST /admin/webhooks/{id}/test": { delivery: WebhookDelivery }
  /** Whether a secret key may only read. For owners. */
  "GET /admin/key-access/{id}": { read_only: boolean }
  /** Makes a secret key read-only, or gives it its powers back. For owners. */
  "POST /admin/key-access/{id}": { read_only: boolean }
  /** Whether a promotion is kept to Medusa's carts. */
  "GET /admin/promotion-scopes/{id}": { carts_only: boolean }
  /** Keeps a promotion to Medusa's carts, or lets it apply to chat orders too. For owners. */
  "POST /admin/promotion-scopes/{id}": { carts_only: boolean }

  /** The staff. */
  "GET /admin/team": { members: TeamMember[] }
  /** Adds a member, whose password is shown only here. */
  "POST /admin/team": { member: TeamMember; password: string }
  /** Changes a member's role. */
  "POST /admin/team/{id}": { member: TeamMember }
  /** Removes a member. */
  "DELETE /admin/team/{id}": Deletion
  /** Gives a member a new password. */
  "POST /admin/team/{id}/reset": { member: TeamMember; password: string }

  /** All slides, hidden ones too. */
  "GET /admin/carousel": { images: StaffSlide[] }
  /** Adds a slide. */
  "POST /admin/carousel": { image: StaffSlide }
  /** Edits or moves a slide. */
  "POST /admin/carousel/{id}": { image: StaffSlide }
  /** Removes a slide. */
  "DELETE /admin/carousel/{id}": Deletion

  /** All products, hidden ones too, newest first. */
  "GET /admin/catalog": StaffCatalogPage
  /** Makes a product. One key makes one product. */
  "POST /admin/catalog": { product: SavedProduct }
  /** A product's form, with its revision. */
  "GET /admin/catalog/{id}": { product: SavedProduct }
  /** Saves a product's form. */
  "POST /admin/catalog/{id}": { product: SavedProduct }
  /** The products that can still be restored, the last deleted first. */
  "GET /admin/deleted-products": { products: DeletedProduct[]; count: number }
  /** Brings back a deleted product, with its address, photos, prices and stock. */
  "POST /admin/catalog/{id}/restore": { product: SavedProduct }

  /** Every change of a variant's price, and who made it. */
  "GET /admin/price-history/{variant_id}": StaffPriceHistory
  /** All reviews, the newest first. */
  "GET /admin/reviews": { reviews: StaffReview[]; count: number }
  /** Answers a review, hides it or shows it again. */
  "POST /admin/reviews/{id}": { review: StaffReview }
  /** The numbers that wait for something sold out. */
  "GET /admin/stock-alerts": StockAlertPage
  /** Takes a number off a variant's list. */
  "DELETE /admin/stock-alerts/{id}": Deletion
  /** The commonest searches that still find nothing. */
  "GET /admin/empty-searches": { searches: EmptySearch[] }
  /** Forgets a search. */
  "DELETE /admin/empty-searches/{id}": Deletion

  /** The sheets that were applied, newest first. */
  "GET /admin/price-sheets": SheetPage
  /** Previews a sheet or a pasted list, and changes nothing. */
  "POST /admin/price-sheets": { sheet: PriceSheet }
  /** Each variant's price and stock, paged by product. */
  "GET /admin/price-sheets/prices": PricePage
  /** Changes prices and stock, as a sheet that can be undone. */
  "POST /admin/price-sheets/prices": { sheet: PriceSheet }
  /** All prices and stock, as a sheet. */
  "GET /admin/price-sheets/export": Download
  /** A sheet. */
  "GET /admin/price-sheets/{id}": { sheet: PriceSheet }
  /** Works a preview out again. */
  "POST /admin/price-sheets/{id}": { sheet: PriceSheet }
  /** Applies a preview. A 202 means that it is still running. */
  "POST /admin/price-sheets/{id}/apply": { sheet: PriceSheet }
  /** Undoes a sheet. A 202 means that it is still running. */
  "POST /admin/price-sheets/{id}/undo": { sheet: PriceSheet }

  /** Orders, newest first. */
  "GET /admin/chat-orders": DeskPage
  /** Enters an order, or a sale at the counter. */
  "POST /admin/chat-orders": { order: DeskOrder }
  /** What promotions would take off an order that staff are typing. It records nothing. */
  "POST /admin/chat-order-promotions": { promotions: PromotionQuote }
  /** Counts by state, and the money received. */
  "GET /admin/chat-orders/summary": { summary: DeskSummary }
  /** Orders, their lines and their payments, as a workbook. */
  "GET /admin/chat-orders/export": Download
  /** An order, with its payments and events. */
  "GET /admin/chat-orders/{id}": { order: DeskOrder }
  /** Edits a new or confirmed order. */
  "POST /admin/chat-orders/{id}": { order: DeskOrder }
  /** Takes an order to its next state. */
  "POST /admin/chat-orders/{id}/status": { order: DeskOrder }
  /** Records money received. */
  "POST /admin/chat-orders/{id}/payments": { order: DeskOrder }
  /** Records money paid back. */
  "POST /admin/chat-orders/{id}/refunds": { order: DeskOrder }
  /** Takes back units of a delivered order. */
  "POST /admin/chat-orders/{id}/returns": { order: DeskOrder }
  /** Lowers or raises what the customer owes. */
  "POST /admin/chat-orders/{id}/adjustments": { order: DeskOrder }
  /** Corrects the courier, the tracking number or the IMEIs after dispatch. */
  "POST /admin/chat-orders/{id}/parcel": { order: DeskOrder }
  /** Undoes a mistaken entry, or the last step. */
  "POST /admin/chat-orders/{id}/undo": { order: DeskOrder }
  /** Says what became of the write with this key. One that was not stored never will be. */
  "POST /admin/chat-orders/attempts/{key}": Attempt
  /** Confirmed and dispatched orders as a courier's booking sheet. 409 if one of them can't be booked. */
  "GET /admin/booking-sheet": Download
  /** Says what a file or a pasted list of tracking numbers would do. It records nothing. */
  "POST /admin/tracking-lists": TrackingList
  /** What each courier still holds. */
  "GET /admin/couriers": { couriers: CourierHolding[] }
  /** Couriers' statements, newest first. A preview is listed for a day. */
  "GET /admin/courier-statements": { statements: StatementSummary[]; count: number }
  /** Previews a courier's statement, and changes nothing. */
  "POST /admin/courier-statements": { statement: CourierStatement }
  /** A statement, against the orders as they are now. */
  "GET /admin/courier-statements/{id}": { statement: CourierStatement }
  /** Answers a question about some of its rows. */
  "POST /admin/courier-statements/{id}": { statement: CourierStatement }
  /** Records each row that nothing holds back, once. A 202 means that it is still running. */
  "POST /admin/courier-statements/{id}/apply": { statement: CourierStatement }
  /** The sales and discount codes that hold now or will, newest first. */
  "GET /admin/offers": { offers: Offer[]; count: number }
  /** Starts a sale, as one of Medusa's price lists. */
  "POST /admin/sales": { offer: Offer }
  /** Makes a discount code, as one of Medusa's promotions. For owners. */
  "POST /admin/discount-codes": { offer: Offer }
  /** Gives an order a plan of dated amounts, or takes it away. */
  "POST /admin/chat-orders/{id}/plan": { order: DeskOrder }
  /** Each phone number's orders in sum, the latest first. */
  "GET /admin/customer-records": { customers: CustomerRecord[]; count: number }
  /** What is on hand, its age, and for an owner its worth. */
  "GET /admin/stock": StockPage
  /** Makes the stock what was counted. Each difference is a movement. */
  "POST /admin/stock-counts": Nothing
  /** Gives a cost to units that are on hand. For owners. */
  "POST /admin/stock-costs": Nothing
  /** Purchases, newest first. For owners. */
  "GET /admin/purchases": { purchases: Purchase[]; count: number }
  /** Adds units to the stock, with their cost. For owners. */
  "POST /admin/purchases": { purchase: Purchase }
  /** A purchase. For owners. */
  "GET /admin/purchases/{id}": { purchase: Purchase }
  /** Corrects a purchase, and the cost of what was sold out of it. For owners. */
  "POST /admin/purchases/{id}": { purchase: Purchase }
  /** Sends units back to whoever sold them. For owners. */
  "POST /admin/purchases/{id}/returns": { purchase: Purchase }
  /** Buys a used phone, or takes it as a payment on an order, and lists it. For owners. */
  "POST /admin/used-phones": { purchase: Purchase }
  /** All suppliers, with what each is owed. For owners. */
  "GET /admin/suppliers": { suppliers: Supplier[] }
  /** A supplier's bills, payments and credits, newest first. For owners. */
  "GET /admin/suppliers/{id}": { supplier: Supplier; entries: SupplierEntry[]; count: number }
  /** Records an expense, cash put in or taken out, or a change of a supplier's balance. For owners. */
  "POST /admin/book-entries": Nothing
  /** Takes back an entry that was a mistake. For owners. */
  "DELETE /admin/book-entries/{id}": Deletion
  /** A day's money by method, and what should be in the drawer. For owners. */
  "GET /admin/cash": { cash: CashDay }
  /** Closes a day with the cash that was counted. For owners. */
  "POST /admin/cash": { cash: CashDay }
  /** Sales, cost and profit between two days. For owners. */
  "GET /admin/reports/sales": { report: SalesReport }
  /** The orders behind a report's figures. `key` is an order's id. For owners. */
  "GET /admin/reports/sales/orders": { orders: ReportRow[]; count: number }
  /** A report and its orders, as a workbook. For owners. */
  "GET /admin/reports/sales/export": Download
  /** The owner's own texts, each with its Urdu. For owners. */
  "GET /admin/urdu-texts": { texts: UrduText[]; count: number }
  /** Gives a text its Urdu, or takes that away. For owners. */
  "POST /admin/urdu-texts": Nothing
  /** The key that a browser subscribes with. */
  "GET /admin/push-subscriptions": { public_key: string }
  /** Sends this browser a push for each new order, for as long as its session lasts. */
  "POST /admin/push-subscriptions": Nothing
  /** Stops this session's pushes. */
  "DELETE /admin/push-subscriptions": Nothing
  /** Assistants' discounts, refunds, steep price cuts and exports of 7 days, newest first. For owners. */
  "GET /admin/assistant-acts": { acts: AssistantAct[]; count: number }
  /** A link with which a customer chooses a new password. For owners. */
  "POST /admin/customer-resets": { url: string }
  /** Every change of a variant's units on hand. */
  "GET /admin/stock-movements": StockMovementPage
  /** Adds a note that only staff see. */
  "POST /admin/chat-orders/{id}/notes": { order: DeskOrder }
}

/** The refusals that carry more than an `ApiError`, by route and status. */
export interface Refusals {
  "POST /store/chat-checkout": { 409: CheckoutRefusal }
  "POST /admin/catalog": { 409: ProductConflict }
  "POST /admin/catalog/{id}": { 409: ProductConflict }
  "POST /admin/price-sheets": { 422: ColumnQuestion }
}
