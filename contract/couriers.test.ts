import { expect, test } from "vitest"
import { trackingUrl } from "./couriers"

test.each([
  ["TCS", "77 12/#", "https://www.tcsexpress.com/track/77%2012%2F%23"],
  ["leopard courier", "LE1", "https://pk.leopardscourier.com/shipment_tracking_view?cn_number=LE1"],
  ["M and P", "1", "https://www.mulphilog.com/tracking/1"],
  ["Post Ex", "1", "https://postex.pk/tracking?cn=1"],
  ["Pakistan Post", "1", null],
  ["My cousin", "1", null],
  ["TCS", null, null],
  [null, "1", null],
])("%s, %s is tracked at %s", (courier, number, url) => {
  expect(trackingUrl(courier, number)).toBe(url)
})
