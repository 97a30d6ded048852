import type { Account, OwnOrder, SignInResult } from "../account"
import type { AttemptOutcome } from "../attempts"
import type { CatalogPage } from "../catalog"
import type { CheckoutResult, Quote } from "../checkout"
import type { OwnStockAlert } from "../demand"
import type { InfoPage } from "../info-pages"
import type { ChatOrder } from "../order"
import type { PriceDrop, PriceHistory } from "../price-history"
import type { Product } from "../product"
import type { Review, Reviewable, ReviewPage } from "../reviews"
import type { Shop, Slide } from "../shop"
import type { Highlights, Suggestions } from "../suggestions"
import type { Nothing } from "./answers"

export interface StoreRoutes {
  /** The settings, and the brands and categories with their counts. */
  "GET /store/shop": { shop: Shop }
  /** The active slides, in order. */
  "GET /store/carousel": { images: Slide[] }
  /** The about, delivery, returns or warranty page, once it has something to show. */
  "GET /store/pages/{name}": { page: InfoPage }
  /**
   * Lists, filters and searches products.
   *
   * 24 products unless `limit` says otherwise, and at most 100. `q` has up to 100 characters, and
   * a filter up to 50 values.
   *
   * A product's `price`, and its place in a list by price, are those of its `variant_id`. If
   * `left_out` is not empty, nothing matched in full. A filter that is given as a parameter is
   * never left out.
   *
   * A key that was revoked can read the catalogue for 2 seconds more.
   */
  "GET /store/catalog": CatalogPage
  /** A product, also by an earlier handle. */
  "GET /store/catalog/{handle}": { product: Product }
  /**
   * Accessories that fit the products, and similar products.
   *
   * `for` takes up to 50 handles. `similar` and `fits` are empty unless it has just one.
   */
  "GET /store/suggestions": Suggestions
  /** The home page's rows. */
  "GET /store/highlights": Highlights
  /** A product's reviews, but for hidden ones. */
  "GET /store/reviews": ReviewPage
  /** What the order delivered, and what it has said of each. Empty until it is delivered. */
  "GET /store/chat-orders/{token}/reviews": { products: Reviewable[] }
  /**
   * Reviews a product that the order delivered, once.
   *
   * A 409 has the `code` `not_delivered` or `already_reviewed`.
   */
  "POST /store/chat-orders/{token}/reviews": { review: Review }
  /** A variant's prices over 90 days. Empty unless the setting `price_history` is on. */
  "GET /store/price-history/{variant_id}": { history: PriceHistory }
  /** The prices that have fallen in 14 days. Empty unless the setting `price_history` is on. */
  "GET /store/price-drops": { drops: PriceDrop[] }
  /** What the signed-in customer waits for. Empty for a visitor. */
  "GET /store/stock-alerts": { alerts: OwnStockAlert[] }
  /**
   * Leaves a number, to be told when a sold-out variant is back.
   *
   * `key` is a UUID that the client keeps. One that was posted by a signed-in customer needs that
   * customer from then on.
   */
  "POST /store/stock-alerts": Nothing
  /** Whether the number is still on the list. */
  "GET /store/stock-alerts/{key}": { waiting: boolean }
  /** Withdraws the number. */
  "DELETE /store/stock-alerts/{key}": Nothing
  /**
   * What became of the write that had this key in its `x-attempt` header.
   *
   * It is remembered for a day, and a second write with the same key is a 412.
   *
   * - `answered`: its answer is in `status` and `body`.
   * - `running`: ask again.
   * - `unsent`: it had not arrived, and is refused if it still does.
   * - `cut`: the server ended while it worked on it. Read the record to see what was stored.
   */
  "POST /store/attempts/{key}": AttemptOutcome
  /** Counts a search for the staff, if it finds nothing. */
  "POST /store/empty-searches": Nothing
  /**
   * Prices a cart, and records nothing.
   *
   * `items` has 1 to 50 lines, of up to 99 of a variant. A signed-in customer gets their own
   * prices. A tax that the region adds is within the prices.
   */
  "POST /store/chat-checkout/quote": { quote: Quote }
  /**
   * Records an order. The same key and items give the same order.
   *
   * It is a draft order in Medusa, holds no stock, and belongs to the signed-in customer if there
   * is one. A refused checkout records nothing.
   *
   * WhatsApp's link stays within 2,000 characters. It drops the shopper's details first, and then
   * counts the lines that it leaves out.
   *
   * A 409 carries the current `quote`. Its `code` is `total_changed`, a line's `problem`, the
   * quote's `code_problem`, or `key_reused`. `pickup` is a 400 `pickup_not_offered` while that
   * setting is off.
   */
  "POST /store/chat-checkout": CheckoutResult
  /** An order, by the last part of its `url`. */
  "GET /store/chat-orders/{token}": { order: ChatOrder }
  /** Who is signed in, or `null`. */
  "GET /store/account": { account: Account | null }
  /** Changes the signed-in account's profile. */
  "POST /store/account": { account: Account }
  /**
   * Deletes the signed-in account.
   *
   * Its addresses, photo, places on waiting lists and name on reviews go too. Its orders stay.
   */
  "DELETE /store/account": Nothing
  /**
   * Starts a session, or says what is still needed.
   *
   * For customers and staff. Confirming an address, resetting a password and signing out are
   * Medusa's own routes. Google's sign-in starts at `GET /auth/google?return_to=PATH`.
   */
  "POST /store/account/sign-in": SignInResult
  /** Makes an account, and goes on as a sign-in does. */
  "POST /store/account/sign-up": SignInResult
  /** Ends a sign-in with an authenticator's code, or a recovery code. */
  "POST /store/account/code": { account: Account }
  /**
   * Mails the confirmation link again.
   *
   * The answer is the same whether or not the address is known.
   */
  "POST /store/account/resend": Nothing
  /** Changes the signed-in account's password. */
  "POST /store/account/password": { account: Account }
  /**
   * Sets the signed-in account's photo.
   *
   * The file must be under 5 MB.
   */
  "POST /store/account/avatar": { account: Account }
  /** Removes the signed-in account's photo. */
  "DELETE /store/account/avatar": { account: Account }
  /** The signed-in account's orders. */
  "GET /store/account/orders": { orders: OwnOrder[]; count: number }
}
