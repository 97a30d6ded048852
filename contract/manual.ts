// Where the owner's manual, `docs/owner`, speaks of each of the staff's screens.
export const MANUAL_PATH = "/help"

/** By what follows `/staff/` in a screen's address. The first that fits is taken. */
export const TOPICS = {
  "orders/new": "orders.md#sell-at-the-counter-or-by-phone",
  orders: "orders.md",
  print: "parcels.md",
  couriers: "parcels.md#settle-a-couriers-payment",
  products: "products.md",
  photos: "products.md#add-many-photos",
  demand: "products.md#see-what-shoppers-wait-for",
  reviews: "products.md#answer-reviews",
  prices: "prices.md",
  offers: "prices.md#start-a-sale-or-a-code",
  books: "books.md",
  "purchases/used": "books.md#buy-a-used-phone-or-take-a-trade-in",
  purchases: "books.md#receive-stock",
  suppliers: "books.md#receive-stock",
  stock: "books.md#count-your-stock",
  reports: "books.md#see-your-profit",
  cash: "books.md#close-the-day",
  customers: "books.md#look-up-a-customer",
  settings: "setup.md",
  urdu: "setup.md#give-your-texts-in-urdu",
  team: "setup.md#add-staff",
}

export function helpFor(pathname: string): string {
  const topic = Object.entries(TOPICS).find(([screen]) => pathname.startsWith(`/staff/${screen}`))
  return `${MANUAL_PATH}/${topic?.[1] ?? "README.md"}`
}
