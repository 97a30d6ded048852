import { expect, test } from "vitest"
import { mayReach } from "./addresses"

test.each([
  "127.0.0.1",
  "0.0.0.0",
  "10.1.2.3",
  "172.16.0.1",
  "192.168.1.1",
  "169.254.1.1",
  "100.64.0.1",
  "224.0.0.1",
  "::1",
  "::",
  "fd00::1",
  "fe80::1",
  "::ffff:127.0.0.1",
  "::7f00:1",
  "64:ff9b::a00:1",
  "2002:a00:1::",
])("%s is private", (address) => {
  expect(mayReach(address, [])).toBe(false)
})

test.each(["1.2.3.4", "::ffff:1.2.3.4", "2a00::1"])("%s is public", (address) => {
  expect(mayReach(address, [])).toBe(true)
})

test("the operator allows an address or a subnet, and nothing beside it", () => {
  const allowed = ["10.0.0.5", "192.168.1.0/24", "fd00::/8"]
  const tried = ["10.0.0.5", "10.0.0.6", "192.168.1.200", "192.168.2.1", "fd00::9", "::1"]
  expect(tried.filter((each) => mayReach(each, allowed))).toEqual([
    "10.0.0.5",
    "192.168.1.200",
    "fd00::9",
  ])
})
