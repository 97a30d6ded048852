import { expect, onTestFinished, test } from "vitest"
import { RESET_PATH } from "#contract/account"
import { newCustomer } from "../support/accounts"
import { signInAsOwner, unique } from "../support/admin"
import { eventually } from "../support/api"
import { inDatabase } from "../support/database"
import { deskOf } from "../support/desk"
import { mailTo, tokenSentTo } from "../support/mailbox"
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

test("a mail is not lost when the database refuses its first try @slow", async () => {
  const inShop = (sql: string) => inDatabase(process.env.TEST_SERVICES_SHOP_FOLDER!, sql)
  const { email } = await newCustomer(admin.store)
  const order_mail = `${unique("desk").replace(" ", "-")}@example.com`
  const product = await admin.createProduct()
  onTestFinished(async () => {
    await inShop("drop function refuse_mail cascade; drop sequence reset_tries, order_tries")
  })
  await inShop(`
    create sequence reset_tries; create sequence order_tries;
    create function refuse_mail() returns trigger language plpgsql as $$ begin
      if new."to" in ('${email}', '${order_mail}') and new.template in ('reset', 'order') then
        if nextval(new.template || '_tries') = 1 then raise 'The database is away'; end if;
      end if;
      return new;
    end $$;
    create trigger refuse_mail before insert on notification for each row execute function refuse_mail()`)

  await admin.store.send("POST", "/auth/customer/emailpass/reset-password", { identifier: email })
  await admin.withSettings({ desk: { order_mail } }, async () => {
    await deskOf(admin).place([line(product.variants[0])])
    await eventually("the order was mailed", async () => (await mailTo(order_mail)).length > 0)
  })

  expect(await tokenSentTo(email, RESET_PATH)).toBeTruthy()
  expect(
    await inShop(
      "select last_value::int from reset_tries union all select last_value::int from order_tries",
    ),
  ).toEqual([{ last_value: 2 }, { last_value: 2 }])
})
