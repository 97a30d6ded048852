import { expect, test } from "vitest"
import { describePrice } from "./catalog"
import { localeOf, localePath, t } from "./language"
import { inLocale } from "./language-scope"
import { CUSTOMER_FIELD_LENGTHS, MAX_CHAT_LINK_LENGTH, MAX_ORDER_LINES } from "./limits"
import { orderLinks, orderMessage } from "./order-message"
import { searchTermOf } from "./order-search"
import { newPassword, text } from "./schemas/fields"
import { formatShopTime } from "./time"

const inUrdu = (work) => inLocale("ur", work)

test.each([
  ["/", "/ur"],
  ["/?page=2", "/ur?page=2"],
  ["/products/ur?variant=1", "/ur/products/ur?variant=1"],
  ["/urdu", "/ur/urdu"],
])("%s is %s in Urdu, and back", (english, urdu) => {
  expect([localePath(english, "ur"), localePath(urdu, "ur"), localePath(urdu, "en")]).toEqual([
    urdu,
    urdu,
    english,
  ])
  expect([localeOf(english), localeOf(urdu)]).toEqual(["en", "ur"])
})

test("an Urdu address never becomes another site's", () => {
  expect(localePath("/ur//example.com/x", "en")).toBe("/example.com/x")
})

test("each piece of work keeps its own language while others run", async () => {
  const later = async () => (await Promise.resolve(), t("Cart"))

  expect(await Promise.all([inUrdu(later), inLocale("en", later), later()])).toEqual([
    "کارٹ",
    "Cart",
    "Cart",
  ])
})

test("a name or a phone number keeps its order, and a shopper's braces stay text", () => {
  expect(inUrdu(() => t("Phone: {value}", { value: "+923001234567" }))).toBe(
    "فون: \u2068+923001234567\u2069",
  )
  expect(t("Name: {value}", { value: "{value} $& #{x}" })).toBe("Name: {value} $& #{x}")
  expect(inUrdu(() => t("constructor"))).toBe("constructor")
})

test.each([
  ["a length", () => t(text(80).safeParse("x".repeat(81)).error.issues[0].message)],
  ["a password's length", () => t(newPassword.safeParse("x").error.issues[0].message)],
  ["a budget", () => describePrice({ min_price: 20_000, max_price: 50_000 }).replaceAll("Rs.", "")],
  ["a time", () => formatShopTime("2027-03-05T10:00:00Z")],
])("%s that was worded in English has none left", (_, words) => {
  expect(inUrdu(words)).not.toMatch(/[a-z]/i)
})

const line = {
  title: "سام سنگ Galaxy A15",
  configuration: "8GB / 256GB",
  color: null,
  quantity: 1,
  unit_price: 1,
  total: 1,
  condition: "used",
} as const
const order = {
  shopName: "دکان".repeat(15),
  items: [line],
  pickup: false,
  subtotal: 1,
  delivery_charge: 1,
  total: 2,
}
const recorded = { number: 1042, url: `https://shop.example/ur/orders/${"a".repeat(32)}` }

test("the longest order in Urdu still fits WhatsApp's link, with its own link whole", () => {
  const customer = Object.fromEntries(
    Object.entries(CUSTOMER_FIELD_LENGTHS).map(([name, most]) => [name, "ب".repeat(most)]),
  )
  const longest = {
    ...order,
    items: Array(MAX_ORDER_LINES).fill(line),
    customer,
    recorded,
    insteadOf: 1041,
    pickup: true,
    discount: 1,
  }

  const { whatsapp } = inUrdu(() => orderLinks({ whatsapp: "+923001234567" }, longest))

  expect(whatsapp.length).toBeLessThanOrEqual(MAX_CHAT_LINK_LENGTH)
  expect(new URL(whatsapp).searchParams.get("text").split("\n").at(-1)).toBe(recorded.url)
})

test("the desk finds an Urdu message by its link, its number or its phone", () => {
  const message = (more) =>
    inUrdu(() => orderMessage({ ...order, customer: { phone: "+923001234567" }, ...more }))

  expect(
    [
      message({ recorded }),
      message({ recorded, insteadOf: 7 }).replace(recorded.url, ""),
      message({}),
    ].map(searchTermOf),
  ).toEqual(["a".repeat(32), "#1042", "+923001234567"])
})
