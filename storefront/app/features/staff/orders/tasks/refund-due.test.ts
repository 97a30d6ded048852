import { expect, it } from "vitest"
import { refundDue } from "./refund-due"

it.each([
  ["its price, when all is paid", { discount: 0, balance: 0 }, 20_000],
  ["less its share of a discount", { discount: 5000, balance: 0 }, 19_000],
  ["less what is still due", { discount: 0, balance: 15_000 }, 5000],
  ["nothing, while more than it is due", { discount: 0, balance: 60_000 }, 0],
])("the refund offered for a return is %s", (_, order, refund) => {
  expect(refundDue({ subtotal: 100_000, ...order }, { unit_price: 10_000 }, 2)).toBe(refund)
})
