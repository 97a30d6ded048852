import { checkout, line } from "../../../../backend/test/support/orders"
import { control, dialog, input } from "../../account/support/signing-in"
import { card, toast } from "../../support/locators"
import { expectSoundPage, PHONE, visit } from "../../support/page-checks"
import { addListedProducts, untilPageShows, uploadPicture } from "../../support/product-list"
import { expect, test, unique } from "../support/fixtures"
import { fill, group, save, seenBy, soon, unfold, viewAs } from "../support/products"

const MEMORIES = [
  { price: 200_000, options: { Storage: "128GB" } },
  { price: 230_000, options: { Storage: "256GB" } },
]

test("from its card a product is repriced, sold out, put back and hidden @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const title = unique("Pixel")
  const { path } = await addListedProducts(admin, page, [{ title, variants: MEMORIES }])
  const openSheet = () => control(page, `Price and stock of ${title}`).click()
  async function expectCard(text: string) {
    await expect(card(page, title)).toContainText(text)
    await seenBy(visitor, path, () => soon(card(visitor, title)).toContainText(text))
  }

  await visit(page, path)
  const floating = (await control(page, "Add Product").boundingBox())!
  expect(floating.x).toBeLessThan(40)
  expect(PHONE.height - floating.y - floating.height).toBeLessThan(40)
  await openSheet()
  await expect(dialog(page).getByRole("textbox", { name: "128GB" })).toBeFocused()
  await expectSoundPage(page)
  await page.keyboard.insertText("Rs. 1,95,000/-")
  await page.keyboard.press("Enter")
  await expectCard("Rs. 195,000")

  await openSheet()
  await input(group(page, "128GB"), "Sold Out").check()
  await save(page)
  await expectCard("Rs. 230,000")

  await openSheet()
  await save(page, "Mark as Sold Out")
  await expectCard("SOLD OUT")
  await openSheet()
  await save(page, "Put Back on Sale")
  await expectCard("NEW")

  await openSheet()
  await save(page, "Hide", "Product hidden")
  await expect(card(page, title)).toBeHidden()
  await seenBy(visitor, path, () => soon(card(visitor, title)).toHaveCount(0))
})

test("a phone that is in a cart stays there when it comes to be sold as PTA and non-PTA @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const title = unique("iPhone")
  const variants = MEMORIES.map((each) => ({ ...each, metadata: { pta_status: "not_approved" } }))
  const { path } = await addListedProducts(admin, page, [{ title, variants }])
  await visit(visitor, path)
  await control(visitor, `Add ${title}`).click()

  await visit(page, path)
  await control(page, `Edit ${title}`).click()
  const form = dialog(page, "Edit Product")
  await fill(form, { "Product Name": " " })
  await expect(control(form, "Save Changes")).toBeDisabled()
  await fill(form, { "Product Name": title })
  await control(form, "Remove configuration 2").click()
  await control(await unfold(form, "Options"), "PTA and Non-PTA").click()
  await fill(group(form, "Configuration 2"), { "Price (PKR)": "0" })
  await control(form, "Save Changes").click()
  await expect(form.getByRole("alert").last()).toHaveText("Price must be greater than 0")
  await fill(group(form, "Configuration 2"), { "Price (PKR)": "2.9 lac" })
  await expectSoundPage(page)
  await save(page)

  await visit(visitor, "/cart")
  await expect(visitor.getByRole("main")).toContainText("Non-PTA")
  await expect(visitor.getByRole("main")).toContainText("Rs. 200,250")
  const details = await viewAs(visitor, title, "+1 more variant")
  await details.getByRole("radio", { name: "PTA Approved" }).check({ force: true })
  await expect(details).toContainText("Rs. 290,000")

  await control(page, `Edit ${title}`).click()
  await input(form, "Mark as Sold Out").check()
  await save(page)
  await seenBy(visitor, path, () => soon(card(visitor, title)).toContainText("SOLD OUT"))
})

test("a duplicate starts as its original, and leaves that alone @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const [title, copy] = [unique("Original"), unique("Copy")]
  const images = [{ url: await uploadPicture(admin, "teal") }]
  const { path } = await addListedProducts(admin, page, [{ title, images, variants: MEMORIES }])
  await visit(page, path)
  await control(page, `Price and stock of ${title}`).click()
  await control(dialog(page), "Duplicate").click()
  const form = dialog(page, "Add New Product")
  await fill(form, { "Product Name": copy })
  await fill(group(form, "Configuration 1"), { "Price (PKR)": "150000" })
  await save(page, "Add Product", "Product added")

  await seenBy(visitor, path, () => soon(card(visitor, copy)).toContainText("Rs. 150,000"))
  await expect(card(visitor, copy).getByRole("img", { name: copy })).toBeVisible()
  await expect(card(visitor, title)).toContainText("Rs. 200,000")
})

test("delete asks first and says why it failed, and past orders still read correctly @slow", async ({
  page,
  visitor,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/)
  const title = unique("Doomed")
  const { path, products } = await addListedProducts(admin, page, [{ title, price: 7700 }])
  const { order } = (await checkout(admin.store, [line(products[0].variants[0])])).body
  await visit(page, path)
  await control(page, `Delete ${title}`).click()
  await expect(dialog(page, "Delete this product?")).toContainText(title)
  await expectSoundPage(page)

  const lost = Promise.withResolvers<void>()
  await page.route("/admin/products/*", (route) => lost.promise.then(() => route.abort()), {
    times: 1,
  })
  await control(page, "Delete Product").dblclick()
  await expect(control(page, "Deleting...")).toBeDisabled()
  lost.resolve()
  await expect(toast(page)).toHaveText("Delete FailedFailed to delete product. Please try again.")
  await save(page, "Delete Product", "Product deleted")
  await expect(card(page, title)).toBeHidden()

  await seenBy(visitor, path, () => soon(card(visitor, title)).toHaveCount(0))
  await visit(visitor, new URL(order.url).pathname)
  await expect(visitor.getByRole("listitem").filter({ hasText: title })).toContainText("Rs. 7,700")
})

test("the staff's list finds what is hidden, low on stock or without a photo @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const word = unique("Shelf")
  const images = [{ url: await uploadPicture(admin, "navy") }]
  const [hidden] = await admin.createProducts([
    { title: `${word} Away`, images, status: "draft" },
    {
      title: `${word} Scarce`,
      images,
      variants: [
        { price: 1000, stock: 2, options: { Size: "S" } },
        { price: 1000, stock: 40, options: { Size: "L" } },
      ],
    },
    { title: `${word} Bare` },
  ])
  const rows = page.getByRole("list", { name: "Products" }).getByRole("heading")
  const lists = page.getByRole("navigation", { name: "Lists" })
  await visit(page, "/staff/products")
  await input(page, "Find a product").fill(word)
  await expect(rows).toHaveCount(3)
  await expect(page.getByRole("listitem").filter({ hasText: "Scarce" })).toContainText(
    /A variant is low\s*42 in stock/,
  )
  await expectSoundPage(page)
  for (const [list, name] of [
    ["Low stock", "Scarce"],
    ["No photo", "Bare"],
    ["Hidden", "Away"],
  ]) {
    await lists.getByRole("link", { name: `${list} 1` }).click()
    await expect(rows).toHaveText([`${word} ${name}`])
  }

  await visit(page, `/staff/products?edit=${hidden.id}`)
  await input(dialog(page, "Edit Product"), "Hide").uncheck()
  await save(page)
  await untilPageShows(visitor, `/products/${hidden.handle}`, hidden.title)

  await visit(page, "/staff/products?add")
  await expect(dialog(page, "Add Product")).toBeVisible()
  await visit(visitor, "/staff/products?add")
  await expect(visitor.getByText("Sign in as staff to manage products.")).toBeVisible()
  await expect(dialog(visitor)).toBeHidden()
})
