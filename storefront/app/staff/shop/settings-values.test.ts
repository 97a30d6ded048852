import { expect, test } from "vitest"
import { DEMO_CONTACTS } from "#contract/demo"
import { STANDARD_REPLIES } from "#contract/order-replies"
import { withTyped } from "~/staff/drafts"
import { updateOf, valuesOf } from "./settings-values"

const saved = valuesOf({
  contacts: { ...DEMO_CONTACTS, tiktok: "mine" },
  desk: { replies: { new: "Salam {name}", ready: "Aa jaiye" } },
  promises: {},
  assistants: { max_discount: null },
  tracking_pages: {},
  plans: {},
  pages: {},
  delivery_charge: 250,
})
const update = (changes) => updateOf(changes, withTyped(saved, changes))

test("the demo's contacts leave their fields empty", () => {
  expect(saved.contacts).toMatchObject({ whatsapp: "", tiktok: "mine" })
})

test("an update names only what changed", () => {
  expect(update({ "contacts.phone": "1", "contacts.email": "", pickup: false })).toEqual({
    contacts: { phone: "1", email: "" },
    pickup: false,
  })
})

test("an emptied delivery charge is sent to be refused, not as free delivery", () => {
  expect(update({ delivery_charge: "" })).toEqual({ delivery_charge: null })
  expect(update({ delivery_charge: "0" })).toEqual({ delivery_charge: 0 })
})

test("a reply that is emptied or standard again is dropped, and the others are kept", () => {
  const changes = { "desk.replies.new": STANDARD_REPLIES.new, "desk.replies.confirmed": " " }
  expect(update(changes)).toEqual({ desk: { replies: { ready: "Aa jaiye" } } })
})
