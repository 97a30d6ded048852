import { expect, test } from "vitest"
import { MAX_SEARCH_LENGTH } from "./limits"
import { orderMessage } from "./order-message"
import { searchTermOf } from "./order-search"

const token = "0123456789abcdef0123456789abcdef"
const order = {
  shopName: "GadgetHub",
  items: [],
  pickup: false,
  subtotal: 1000,
  delivery_charge: 250,
  total: 1250,
  customer: { phone: "+923001234567", address: "House #7", note: "As in order #3" },
}
const message = orderMessage({
  ...order,
  recorded: { number: 41, url: `http://a/orders/${token}` },
})

test.each([
  [`[25/12, 9:14 pm] Ali: ${message}\nplease hurry`, token],
  [message.replace(/http.*/, ""), "#41"],
  [orderMessage({ ...order, customer: { phone: "0300 1234567" } }), "0300 1234567"],
  ["\u202a۰۳۰۰ ۱۲۳۴۵۶۷\u202c", "0300 1234567"],
  ["  Ayesha \n Khan ", "Ayesha Khan"],
  ["x".repeat(9000), "x".repeat(MAX_SEARCH_LENGTH)],
])("pasted text comes down to its term, and a term to itself (%#)", (pasted, term) => {
  expect([searchTermOf(pasted), searchTermOf(term)]).toEqual([term, term])
})
