import type { EmptySearch, StockAlertPage } from "../demand"
import type { Offer } from "../offers"
import type { StaffPriceHistory } from "../price-history"
import type { PricePage, PriceSheet, SheetPage } from "../price-sheet"
import type { DeletedProduct, SavedProduct, StaffCatalogPage } from "../product-form"
import type { StaffReview } from "../reviews"
import type { StockMovementPage } from "../stock"
import type { Deletion, Download } from "./answers"

export interface ProductsRoutes {
  /** Whether a promotion is kept to Medusa's carts. */
  "GET /admin/promotion-scopes/{id}": { carts_only: boolean }
  /** Keeps a promotion to Medusa's carts, or lets it apply to chat orders too. */
  "POST /admin/promotion-scopes/{id}": { carts_only: boolean }
  /**
   * All products, hidden ones too, newest first.
   *
   * A `concern` is `hidden`, `no_photo`, or `low_stock`: 5 or fewer.
   */
  "GET /admin/catalog": StaffCatalogPage
  /** Makes a product. One key makes one product. */
  "POST /admin/catalog": { product: SavedProduct }
  /** A product's form, with its revision. */
  "GET /admin/catalog/{id}": { product: SavedProduct }
  /**
   * Saves a product's form.
   *
   * Send the whole form, with `null` for what is empty. Only what was edited is written, so SKUs,
   * tags, other metadata and price lists stay. A variant that is left out is deleted.
   *
   * `stock` is units on hand, or `null` for not counted. It is written only if it differs from
   * `stock_shown`, so an old form can't put a sold unit back. A new variant of a counted product
   * is counted.
   *
   * A 409 is `product_changed` since `revision`, or `stock_changed`, and carries the product as it
   * stands. The answer comes once the Store API shows the change.
   */
  "POST /admin/catalog/{id}": { product: SavedProduct }
  /** The products that can still be restored, the last deleted first. */
  "GET /admin/deleted-products": { products: DeletedProduct[]; count: number }
  /**
   * Brings back a deleted product, with its address, photos, prices and stock.
   *
   * It can for 30 days. If its handle was taken it gets a new one, and if a SKU or a barcode was
   * it is refused.
   */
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
  /**
   * Previews a sheet or a pasted list, and changes nothing.
   *
   * - `mode` is `prices`, `purchase` for a supplier's bill with its `supplier`, or `catalog` for
   *   an export of Shopify or WooCommerce.
   * - `markup` is `1500`, `5%`, or `last` for the remembered one.
   * - `category` is the handle for new products whose rows name none; `phone` unless given.
   * - `columns` answers a 422, as in `{"price":"Retail Price"}`. An empty header says that there
   *   is no such column, and `?` asks again. The fields are `model`, `brand`, `ram`, `storage`,
   *   `configuration`, `color`, `price`, `stock`, `pta`, `condition`, `id`, `sku`, `handle`,
   *   `category`, `warranty`, `sold_out` and `hidden`.
   * - `answers` maps a question's `key` to `ordinary`, `non_pta`, `used`, `skip`, `brand:NAME` or
   *   `category:HANDLE`, as in `{"jv":"skip"}`.
   *
   * Every line of the file is in `rows`, `headings` or `unread`. Text is UTF-8, UTF-16 with its
   * byte-order mark, or Windows-1252. A workbook may unpack to 50 MB.
   */
  "POST /admin/price-sheets": { sheet: PriceSheet }
  /** Each variant's price and stock, paged by product. */
  "GET /admin/price-sheets/prices": PricePage
  /**
   * Changes prices and stock at once, as a sheet that can be undone.
   *
   * `from` is the value that you last read. A change is not made if the shop's value is another by
   * now, or the variant is gone. The answer is still a 200, so check `counts.left` and `counts.skip`:
   * each such row says why. A steep change is made like any other. To have it held, upload a sheet.
   */
  "POST /admin/price-sheets/prices": { sheet: PriceSheet }
  /** All prices and stock, as a sheet. */
  "GET /admin/price-sheets/export": Download
  /**
   * A sheet.
   *
   * `rows=false` leaves out the rows and the other lists.
   */
  "GET /admin/price-sheets/{id}": { sheet: PriceSheet }
  /** Works a preview out again. */
  "POST /admin/price-sheets/{id}": { sheet: PriceSheet }
  /**
   * Applies a preview. A 202 means that it is still running.
   *
   * Ask for the sheet until its `status` is not `running`. Without `steep_rows`, every steep row
   * is applied. A value that has changed since the preview is left alone, and its row's `left`
   * says so.
   *
   * It is safe to repeat, and a `failed` sheet takes up what is left. While another sheet runs,
   * the answer is a 409.
   */
  "POST /admin/price-sheets/{id}/apply": { sheet: PriceSheet }
  /**
   * Undoes a sheet. A 202 means that it is still running.
   *
   * Sheets can be undone in any order. A value that has changed since, and a new product that was
   * sold, are left alone.
   */
  "POST /admin/price-sheets/{id}/undo": { sheet: PriceSheet }
  /** The sales and discount codes that hold now or will, newest first. */
  "GET /admin/offers": { offers: Offer[]; count: number }
  /**
   * Starts a sale, as one of Medusa's price lists.
   *
   * Its prices follow those of its variants, until it ends.
   */
  "POST /admin/sales": { offer: Offer }
  /** Makes a discount code, as one of Medusa's promotions. */
  "POST /admin/discount-codes": { offer: Offer }
  /**
   * Every change of a variant's units on hand.
   *
   * They add up to the units on hand, whichever route changed those. The reason `opening` is what
   * was on hand at the upgrade from 0.1.0.
   */
  "GET /admin/stock-movements": StockMovementPage
}
