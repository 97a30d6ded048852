import type { Attempt, DeskOrder, DeskPage, DeskSummary } from "../desk"
import type { PromotionQuote } from "../promotions"
import type { CourierHolding, CourierStatement, StatementSummary, TrackingList } from "../shipping"
import type { Download } from "./answers"

export interface OrdersRoutes {
  /**
   * Orders, newest first.
   *
   * Days are written as `2027-01-31`, and `updated_since` needs its time zone. A parameter that is
   * not listed here is a 400.
   */
  "GET /admin/chat-orders": DeskPage
  /**
   * Enters an order, or a sale at the counter.
   *
   * `POST /admin/chat-order-promotions` says beforehand what promotions would take off.
   */
  "POST /admin/chat-orders": { order: DeskOrder }
  /** What promotions would take off an order that staff are typing. It records nothing. */
  "POST /admin/chat-order-promotions": { promotions: PromotionQuote }
  /** Counts by state, and the money received. */
  "GET /admin/chat-orders/summary": { summary: DeskSummary }
  /** Orders, their lines and their payments, as a workbook. */
  "GET /admin/chat-orders/export": Download
  /** An order, with its payments and events. */
  "GET /admin/chat-orders/{id}": { order: DeskOrder }
  /**
   * Edits a new or confirmed order.
   *
   * An old `revision` is a 409, unless that edit is already in place. When the lines change,
   * promotions are worked out again, but no new automatic one is added.
   */
  "POST /admin/chat-orders/{id}": { order: DeskOrder }
  /**
   * Takes an order to its next state.
   *
   * The states are `new`, `confirmed`, `dispatched` and `delivered`. Any but the last can be
   * `cancelled`. A step to the state that the order is in does nothing.
   *
   * Confirming is a 409 if an item is short, sold out or unpublished. A courier or a tracking
   * number needs the order to have a phone and an address. A tracking number can be on one parcel
   * only.
   *
   * A unit has at most two IMEIs, each with a right check digit. One that is out on another order
   * is a 409. So is one that a return kept out of stock, until the count is raised.
   */
  "POST /admin/chat-orders/{id}/status": { order: DeskOrder }
  /**
   * Records money received.
   *
   * It is taken in any state, up to `total + returns - paid`, so a courier's money can follow a
   * return.
   */
  "POST /admin/chat-orders/{id}/payments": { order: DeskOrder }
  /**
   * Records money paid back.
   *
   * It is taken in any state, up to what was paid. The total stays, unless it is `goodwill`.
   */
  "POST /admin/chat-orders/{id}/refunds": { order: DeskOrder }
  /**
   * Takes back units of a delivered order.
   *
   * The total falls by the units' price, less their share of the discount. What is refunded beyond
   * that counts as a discount.
   *
   * If a part of a line comes back without `imeis`, each of its IMEIs is `maybe_returned`, and as
   * many can be sold again as units came back.
   */
  "POST /admin/chat-orders/{id}/returns": { order: DeskOrder }
  /**
   * Lowers or raises what the customer owes.
   *
   * A `discount` lowers it and a `fee` raises it, in any state. In Medusa, both are credit lines.
   */
  "POST /admin/chat-orders/{id}/adjustments": { order: DeskOrder }
  /** Corrects the courier, the tracking number or the IMEIs after dispatch. */
  "POST /admin/chat-orders/{id}/parcel": { order: DeskOrder }
  /**
   * Undoes a mistaken entry, or the last step.
   *
   * These are refused:
   *
   * - a payment out of which a refund was made;
   * - an adjustment from before a cancellation;
   * - a return whose unit was sold again, or that the dashboard made;
   * - a step of an order that has a return, a kept fee, or a parcel marked as shipped.
   *
   * Undoing a cancellation takes the stock again.
   */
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
  /**
   * Previews a courier's statement, and changes nothing.
   *
   * Columns are found by their headers. Without a status, a row that collected money is delivered.
   * Charges and taxes keep their paisa.
   */
  "POST /admin/courier-statements": { statement: CourierStatement }
  /** A statement, against the orders as they are now. */
  "GET /admin/courier-statements/{id}": { statement: CourierStatement }
  /** Answers a question about some of its rows. */
  "POST /admin/courier-statements/{id}": { statement: CourierStatement }
  /** Records each row that nothing holds back, once. A 202 means that it is still running. */
  "POST /admin/courier-statements/{id}/apply": { statement: CourierStatement }
  /** Gives an order a plan of dated amounts, or takes it away. */
  "POST /admin/chat-orders/{id}/plan": { order: DeskOrder }
  /** Adds a note that only staff see. */
  "POST /admin/chat-orders/{id}/notes": { order: DeskOrder }
}
