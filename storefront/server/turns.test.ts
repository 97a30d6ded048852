import { setImmediate } from "node:timers/promises"
import { expect, test } from "vitest"
import { MOST_WAITING, Turns } from "./turns"

const never = () => new Promise<void>(() => {})

test("a burst runs a few at a time, and all of it is done", async () => {
  const turns = new Turns()
  let [running, most] = [0, 0]
  const work = async (place: number) => {
    most = Math.max(most, ++running)
    await setImmediate()
    running--
    return place
  }
  const places = Array.from({ length: 50 }, (_, place) => place)

  expect(await Promise.all(places.map((place) => turns.take("pages", () => work(place))))).toEqual(
    places,
  )
  expect(most).toBe(3)
})

test("what is past the queue's length is refused, and other kinds go on", async () => {
  const turns = new Turns()
  const gate = Promise.withResolvers<void>()
  const burst = Array.from({ length: 3 + MOST_WAITING }, () =>
    turns.take("pages", () => gate.promise),
  )

  await expect(turns.take("pages", never)).rejects.toMatchObject({ status: 503 })
  expect(await turns.take("reads", async () => "read")).toBe("read")
  gate.resolve()
  await Promise.all(burst)
  expect(await turns.take("pages", async () => "page")).toBe("page")
})

test("a failure reaches its caller, and ends its turn", async () => {
  const turns = new Turns()
  for (let round = 0; round < 10; round++)
    await expect(turns.take("pages", () => Promise.reject(new Error("No")))).rejects.toThrow("No")
})

test("nothing begins while an order is being recorded", async () => {
  const [turns, order, events] = [new Turns(), Promise.withResolvers<void>(), [] as string[]]
  void turns.holdFor(order.promise)
  const search = turns.take("reads", async () => events.push("search"))
  await setImmediate()
  events.push("order")
  order.resolve()
  await search

  expect(events).toEqual(["order", "search"])
})

test("neither an order nor a turn that never ends holds the rest for good", async () => {
  const turns = new Turns()
  void turns.holdFor(never())
  for (let place = 0; place < 3; place++) void turns.take("pages", never)

  expect(await turns.take("pages", async () => "page")).toBe("page")
})
