import { newCustomer } from "../../../../backend/test/support/accounts"
import { chooseFromMenu, visitAs } from "../../account/support/signing-in"
import { button, copyOrder, lineOf, row, visitWithCart } from "../../checkout/support/shopping"
import { pageTitle } from "../../support/locators"
import { expectSoundPage, visit } from "../../support/page-checks"
import { expect, test } from "../support/fixtures"

test("a guest's browser remembers its orders, until it is told to forget @slow", async ({
  visitor,
  admin,
}) => {
  const product = await admin.createProduct()
  await visitWithCart(visitor, "/checkout", [lineOf(product, 1000)])
  const order = await copyOrder(visitor)
  await button(visitor, "I have sent it").click()
  await expect(pageTitle(visitor)).toHaveText(`Order ${order.number}`)

  await visit(visitor, "/cart")
  await visitor.getByRole("link", { name: "My Orders" }).click()
  await expect(row(visitor, product.title)).toContainText("Rs. 1,250")
  await expectSoundPage(visitor)
  await visitor.getByRole("link", { name: `Order ${order.number}` }).click()
  await expect(visitor).toHaveURL(order.url)

  await visitor.goBack()
  await button(visitor, "Forget Them on This Device").click()
  await visitor.reload()
  await expect(visitor.getByText("No orders here")).toBeVisible()
})

test("the live chat is never told the address of an order, or of the desk @slow", async ({
  page,
  admin,
  changeShop,
}) => {
  const product = await admin.createProduct()
  await changeShop({ live_chat: { provider: "crisp", website_id: crypto.randomUUID() } })
  const told: string[] = []
  await page.exposeFunction("tell", (address: string) => told.push(address))
  // As a widget does, it reports where the visitor came from and every address from then on.
  const body = `
    tell(document.referrer)
    tell(location.href)
    navigation.addEventListener("currententrychange", () => tell(location.href))
    document.body.dataset.chat = "running"`
  await page.route("https://client.crisp.chat/l.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  )
  const chatRuns = () => expect(page.locator("body")).toHaveAttribute("data-chat", "running")
  const leave = async () => {
    await page.getByRole("link", { name: "Continue Shopping" }).click()
    await chatRuns()
  }

  await visitWithCart(page, "/checkout", [lineOf(product, 1000)])
  await chatRuns()
  const order = await copyOrder(page)
  await button(page, "I have sent it").click()
  await expect(page).toHaveURL(order.url)
  await leave()

  await page.getByRole("link", { name: /^Orders, \d+ new/ }).click()
  await page.getByRole("link", { name: order.number, exact: true }).click()
  await page.getByRole("link", { name: "Customer’s Page and Receipt" }).click()
  await leave()

  const paths = told.filter(Boolean).map((address) => new URL(address).pathname)
  expect(new Set(paths)).toEqual(new Set(["/checkout", "/"]))
})

test("a live chat's conversation goes with the customer who signs out @slow", async ({
  visitor,
  admin,
  changeShop,
}) => {
  await changeShop({ live_chat: { provider: "crisp", website_id: crypto.randomUUID() } })
  // As a widget does, it goes on with the conversation that its cookie or the storage names.
  const body = `{
    const name = "crisp-client%2Fsession"
    const id = document.cookie.split(name + "=")[1] ?? localStorage[name] ?? crypto.randomUUID()
    document.cookie = name + "=" + id + "; path=/"
    document.body.dataset.chat = localStorage[name] = id
  }`
  await visitor.route("https://client.crisp.chat/l.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  )
  const conversation = () => visitor.locator("body[data-chat]").getAttribute("data-chat")
  await visitAs(visitor, admin, (await newCustomer(admin.store)).login, "/cart")
  const first = await conversation()
  await visitor.reload()
  expect(await conversation()).toBe(first)

  await chooseFromMenu(visitor, "Sign Out")
  await expect.poll(conversation).not.toBe(first)
})
