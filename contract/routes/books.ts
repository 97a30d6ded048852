import type { CashDay } from "../cash"
import type { CustomerRecord } from "../customers"
import type { Purchase, Supplier, SupplierEntry } from "../purchases"
import type { ReportRow, SalesReport } from "../reports"
import type { StockPage } from "../stock"
import type { Deletion, Download, Nothing } from "./answers"

export interface BooksRoutes {
  /** Each phone number's orders in sum, the latest first. */
  "GET /admin/customer-records": { customers: CustomerRecord[]; count: number }
  /** What is on hand, its age, and for an owner its worth. */
  "GET /admin/stock": StockPage
  /** Makes the stock what was counted. Each difference is a movement. */
  "POST /admin/stock-counts": Nothing
  /** Gives a cost to units that are on hand. */
  "POST /admin/stock-costs": Nothing
  /** Purchases, newest first. */
  "GET /admin/purchases": { purchases: Purchase[]; count: number }
  /**
   * Adds units to the stock, with their cost.
   *
   * It has at most 500 lines. A variant whose stock was not counted is counted from then on.
   */
  "POST /admin/purchases": { purchase: Purchase }
  /** A purchase. */
  "GET /admin/purchases/{id}": { purchase: Purchase }
  /** Corrects a purchase, and the cost of what was sold out of it. */
  "POST /admin/purchases/{id}": { purchase: Purchase }
  /** Sends units back to whoever sold them. */
  "POST /admin/purchases/{id}/returns": { purchase: Purchase }
  /** Buys a used phone, or takes it as a payment on an order, and lists it. */
  "POST /admin/used-phones": { purchase: Purchase }
  /** All suppliers, with what each is owed. */
  "GET /admin/suppliers": { suppliers: Supplier[] }
  /** A supplier's bills, payments and credits, newest first. */
  "GET /admin/suppliers/{id}": { supplier: Supplier; entries: SupplierEntry[]; count: number }
  /** Records an expense, cash put in or taken out, or a change of a supplier's balance. */
  "POST /admin/book-entries": Nothing
  /** Takes back an entry that was a mistake. */
  "DELETE /admin/book-entries/{id}": Deletion
  /** A day's money by method, and what should be in the drawer. */
  "GET /admin/cash": { cash: CashDay }
  /** Closes a day with the cash that was counted. */
  "POST /admin/cash": { cash: CashDay }
  /** Sales, cost and profit between two days. */
  "GET /admin/reports/sales": { report: SalesReport }
  /** The orders behind a report's figures. `key` is an order's id. */
  "GET /admin/reports/sales/orders": { orders: ReportRow[]; count: number }
  /** A report and its orders, as a workbook. */
  "GET /admin/reports/sales/export": Download
}
