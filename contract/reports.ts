export const REPORT_GROUPS = ["product", "brand", "channel", "staff"] as const
export type ReportGroup = (typeof REPORT_GROUPS)[number]

export const FIGURE_NAMES = {
  sales: "Sales",
  discounts: "Discounts",
  returns: "Returns",
  cost: "Cost of goods",
  courier_charges: "Courier charges",
  sales_without_cost: "Sales with no known cost",
  charges_without_cost: "Courier charges on those",
  profit: "Profit",
}
export type Figure = keyof typeof FIGURE_NAMES

export interface Figures {
  /** What customers are to pay, with delivery, less `discounts` and `returns`. */
  sales: number
  discounts: number
  returns: number
  /** Of the goods whose cost is known. Those that were lost, or came back damaged, stay in it. */
  cost: number
  /** With the taxes that couriers withheld. */
  courier_charges: number
  sales_without_cost: number
  /** The part of `courier_charges` that was on those sales. */
  charges_without_cost: number
  /** `sales - cost - courier_charges`, without the sales of no known cost and their charges. */
  profit: number
}

/** Both days are included. */
export interface ReportQuery {
  from: string
  to: string
  by?: ReportGroup
  /** Only this row of `groups`. */
  key?: string
  /** Only the orders that have this figure. */
  figure?: Figure
}

export interface ReportRow extends Figures {
  key: string
  name: string
  /** Sold, less returned. */
  units: number
}

export const LOSS_NAMES = {
  expenses: "Expenses",
  stock_short: "Stock counted short",
  cash_short: "Cash counted short",
}

/** They belong to no sale, and are not taken off `profit`. A count that was over is below 0. */
export type Losses = Record<keyof typeof LOSS_NAMES, number>

export interface SalesReport extends Figures, Losses {
  /** Whether the shop has ever recorded a cost. */
  has_costs: boolean
  /** Those on which anything happened. */
  days: ReportRow[]
  /** The largest sales first. */
  groups: ReportRow[]
}

/** `null` for the cost and the profit of sales of which no cost is known. */
export function knownFigure(figures: Figures, name: Figure): number | null {
  const isUnknown =
    figures.cost === 0 &&
    figures.sales_without_cost !== 0 &&
    figures.sales_without_cost === figures.sales
  return isUnknown && (name === "cost" || name === "profit") ? null : figures[name]
}
