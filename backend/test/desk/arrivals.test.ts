import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { eventually } from "../support/api"
import { deskOf } from "../support/desk"
import { mailTo } from "../support/mailbox"
import { line } from "../support/orders"

// This shop sends mail.
const admin = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)

test("each new order is mailed once to the address in the settings", async () => {
  const order_mail = `${unique("desk").replace(" ", "-")}@example.com`
  const product = await admin.createProduct()
  const place = (more) => deskOf(admin).place([line(product.variants[0])], more)
  const orders = []

  await admin.withSettings({ desk: { order_mail } }, async () => {
    const first = { key: crypto.randomUUID(), customer: { name: "<b>Ali</b>" } }
    orders.push(await place(first))
    await place(first)
    await deskOf(admin).advance(orders[0], "confirmed")
    orders.push(await place({}))
    await eventually("both were mailed", async () =>
      (await mailTo(order_mail)).some(({ text }) => text.includes(orders[1].id)),
    )
  })

  const mails = await mailTo(order_mail)
  expect(mails.map(({ subject }) => subject.split(" · ")[0])).toEqual(
    orders.map(({ number }) => `New order #${number}: Rs. 1,250`),
  )
  expect(mails[0].text).toContain(`1 × ${product.title}\n\n<b>Ali</b>`)
  expect(mails[0].html).toContain("&lt;b&gt;Ali")
})
