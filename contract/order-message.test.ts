import * as fc from "fast-check"
import { expect, test } from "vitest"
import { formatRupees } from "./money"
import { orderLinks, orderMessage } from "./order-message"

const contacts = { whatsapp: "+923001234567", instagram: null, tiktok: null }
const recorded = { number: 7, url: "https://shop.example.com/orders/abc" }

function orderOf(titles: string[], more = {}) {
  const line = { configuration: null, color: null, quantity: 1, unit_price: 100, total: 100 }
  const items = titles.map((title) => ({ ...line, title }))
  const subtotal = items.length * 100
  return {
    shopName: "Shop",
    items,
    subtotal,
    delivery_charge: 250,
    total: subtotal + 250,
    recorded,
    ...more,
  }
}

const linkOf = (order) => orderLinks(contacts, order).whatsapp!
const textOf = (link: string) => new URL(link).searchParams.get("text")!

test.each([
  [0, "Rs. 0"],
  [250, "Rs. 250"],
  [224_999, "Rs. 224,999"],
  [1_250_000, "Rs. 1,250,000"],
])("%i rupees are written %s", (amount, written) => {
  expect(formatRupees(amount)).toBe(written)
})

test("any text comes out of the link as it went in", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 60 }), (title) => {
      const order = orderOf([title])
      expect(textOf(linkOf(order))).toBe(orderMessage(order))
      expect(linkOf(order)).not.toMatch(/[+ #]/)
    }),
    { seed: 1 },
  )
})

test("half of an emoji doesn't break the link", () => {
  expect(textOf(linkOf(orderOf(["Phone \ud83d"])))).toContain("Phone \uFFFD")
})

test("a link stays under 2,000 characters, and accounts for every line", async () => {
  const titles = fc.array(fc.stringMatching(/^[a-zفون ]{1,120}$/), {
    minLength: 1,
    maxLength: 50,
    size: "max",
  })
  await fc.assert(
    fc.property(titles, (all) => {
      const order = orderOf(all)
      const text = textOf(linkOf(order))
      const named = text.match(/^\d+\. /gm)?.length ?? 0
      const counted = Number(/…and (\d+) more/.exec(text)?.[1] ?? 0)

      expect(linkOf(order).length).toBeLessThanOrEqual(2000)
      expect(named + counted).toBe(all.length)
      expect(text).toContain(`Total: ${formatRupees(order.total)}\n\nOrder #7\n${recorded.url}`)
    }),
    { seed: 1 },
  )
})

test("a long note gives way before any line does", () => {
  const text = textOf(linkOf(orderOf(["Phone", "Cover"], { customer: { note: "ف".repeat(500) } })))

  expect(text).toBe(orderMessage(orderOf(["Phone", "Cover"])))
})

test("pickup and a discount are named", () => {
  const message = orderMessage(orderOf(["Phone"], { pickup: true, discount: 30, total: 70 }))

  expect(message).toContain("Discount: Rs. 30\nDelivery: none, I will pick it up\nTotal: Rs. 70")
})

test.each([
  ["Pixel 7", { condition: "used", pta_status: "not_approved" }, "1. Pixel 7 · Used · Non-PTA"],
  ["Pixel 7 (Used)", { condition: "used", pta_status: "approved" }, "1. Pixel 7 (Used)"],
  ["Pixel 7", { condition: "new", pta_status: null }, "1. Pixel 7"],
])("the message says what lowers a phone's worth, once: %s %j", (title, facts, expected) => {
  const order = orderOf([title])
  expect(
    orderMessage({ ...order, items: [{ ...order.items[0], ...facts }] }).split("\n"),
  ).toContain(expected)
})
