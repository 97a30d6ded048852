import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { deskOf, done, newImei, newPhone, said } from "../support/desk"
import { line } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)
const phone = await desk.stocked(50)

const sell = (units: number, ...imeis: string[]) =>
  desk.enter({
    items: [line(phone, units)],
    counter: { method: "cash", imeis: { [phone.id]: imeis } },
  })
const returnOne = (order, more = {}) =>
  desk.takeBack(order, { line_id: order.items[0].id, quantity: 1, refund: 0, ...more })
const storyOf = async (imei) => (await desk.list({ q: imei })).imei_history

test("a phone is sold again only when it has come back, and its IMEI tells its story", async () => {
  const [one, other] = [newImei(), newImei()]
  const first = done(await sell(2, one, other))
  const soldAlready = new RegExp(`^409 IMEI \\d+ was sold on order #${first.number},`)
  const [onHand] = await phone.level()

  expect(said(await sell(1, one))).toMatch(soldAlready)
  expect(said(await returnOne(first, { imeis: [] }))).toMatch(/^400 .*Say which phone/)
  expect(said(await returnOne(first, { imeis: [newImei()] }))).toMatch(/^409 .*is not out/)
  const returned = done(await returnOne(first, { imeis: [one], reason: "Faulty" }))
  expect(returned.items).toMatchObject([{ imeis: [one, other], returned_imeis: [one] }])
  expect(await phone.level()).toEqual([onHand, 0])

  expect(said(await sell(1, other))).toMatch(soldAlready)
  expect(said(await sell(1, one))).toMatch(/^409 IMEI .* was not put back in stock/)
  await admin.setStock(phone, onHand + 1)
  const second = done(await sell(1, one))
  expect(second.number, "no refusal used up a number").toBe(first.number + 1)
  expect(await storyOf(one)).toMatchObject([
    { number: first.number, outcome: "returned", reason: "Faulty", back_at: expect.any(String) },
    { number: second.number, outcome: "out", by: expect.any(String) },
  ])
  expect(said(await desk.undo(first, { entry: returned.events.at(-1).id }))).toMatch(
    `409 IMEI ${one} was sold on order #${second.number}`,
  )
})

test("after a return that names no phone, either may be sold again, but not both", async () => {
  const [one, other] = [newImei(), newImei()]
  done(await returnOne(done(await sell(2, one, other))))

  expect(await storyOf(one)).toMatchObject([{ outcome: "maybe_returned" }])
  expect(said(await sell(2, one, other))).toMatch(/^409 IMEI .* has not come back/)
  done(await sell(1, other))
  expect(said(await sell(1, one))).toMatch(/^409 IMEI .* has not come back/)
})

test("a parcel's tracking number and IMEIs are added and put right after dispatch", async () => {
  const [wrong, right, taken] = [newImei(), newImei(), newImei()]
  // Other tests leave parcels and names in this shop, and a search would count those too.
  const [first, second] = [`T-${newImei()}`, `T-${newImei()}`]
  const customer = { phone: newPhone(), address: "G-9" }
  const order = await desk.advance(await desk.place([line(phone)], { customer }), "confirmed")
  const imeis = (...numbers) => ({ imeis: { [order.items[0].id]: numbers } })
  expect(said(await desk.correct(order, { courier: "TCS" }))).toMatch(/^409 .*Dispatch it first/)
  done(await desk.step(order, "dispatched", imeis(wrong)))
  done(await sell(1, taken))

  done(await desk.correct(order, { courier: "TCS", tracking_number: first }))
  expect(said(await desk.correct(order, imeis(taken)))).toMatch(/^409 IMEI .* was sold/)
  const after = done(await desk.correct(order, { ...imeis(right), tracking_number: second }))

  expect(after).toMatchObject({ courier: "TCS", items: [{ imeis: [right] }] })
  expect(after.tracking_url).toBe(`https://www.tcsexpress.com/track/${second}`)
  expect(after.events.at(-1).text).toMatch(
    `${first} → ${second}\nIMEI of ${phone.product.title}: ${wrong} → ${right}`,
  )
  const counts = []
  for (const q of [wrong, right, first.toLowerCase(), second.toLowerCase()])
    counts.push((await desk.list({ q })).count)
  expect(counts).toEqual([0, 1, 0, 1])
  expect(done(await desk.correct(order, { tracking_number: "" })).tracking_number).toBeNull()

  await desk.advance(order, "cancelled")
  done(await sell(1, right))
  expect(said(await desk.undo(order, { step: "cancelled" }))).toMatch(/^409 IMEI .* was sold/)
  expect((await storyOf(right)).map(({ outcome }) => outcome)).toEqual(["came_back", "out"])
})
