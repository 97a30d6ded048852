import { cameraPhoto } from "../../../../backend/test/support/pictures"
import { checkout, line } from "../../../../backend/test/support/orders"
import { control, dialog, input } from "../../account/support/signing-in"
import { card, pageTitle, toast } from "../../support/locators"
import { expectSoundPage, visit } from "../../support/page-checks"
import { chooseFiles, file } from "../support/choose-files"
import { expect, test, unique } from "../support/fixtures"
import {
  fill,
  group,
  save,
  searchFor,
  seenBy,
  soon,
  startAdding,
  unfold,
  viewAs,
} from "../support/products"

async function savedAs(admin, title: string) {
  const { products } = await admin.get(`/admin/catalog?q=${encodeURIComponent(title)}`)
  return (await admin.get(`/admin/catalog/${products[0].id}`)).product
}

test("a phone with two configurations, two colours and camera photos is on sale after one form", async ({
  page,
  visitor,
  admin,
}) => {
  const title = unique("Galaxy")
  const form = await startAdding(page, "/phones/new/samsung")
  await expect(input(form, "Category")).toHaveValue("phone")
  await expect(input(form, "Brand")).toHaveValue("samsung")
  await control(form, "Add Phone").click()
  await expect(form.getByRole("alert").last()).toHaveText("Product name is required")
  await expect(input(form, "Model Name")).toBeFocused()

  await fill(form, { "Model Name": title, RAM: "8", Storage: "128", "Price (PKR)": "Rs. 45000/-" })
  await expect(control(form, "Remove configuration 1")).toBeHidden()
  await control(form, "Add Configuration").click()
  const second = group(form, "Configuration 2")
  await fill(second, { RAM: "8GB", Storage: "128 gb", "Price (PKR)": "52,500" })
  await expect(second).toContainText("Two configurations are the same.")
  await fill(second, { Storage: "256GB" })

  const [front, back] = [
    file("front.jpg", await cameraPhoto()),
    file("back.jpg", await cameraPhoto(800)),
  ]
  await chooseFiles(control(form, "Add Photos"), front, back)
  const backAddress = await form.getByRole("img", { name: "Photo 2" }).getAttribute("src")
  await control(form, "Move photo 2 earlier").click()

  await control(form, "Add Black").click()
  await expect(control(form, "Add Color")).toBeDisabled()
  await input(form, "New Color").fill("Icy Blue")
  await control(form, "Add Color").click()
  await chooseFiles(control(form, "Photo of Icy Blue"), front)
  await expect(control(form, "Remove the photo of Icy Blue")).toBeVisible()

  const terms = await unfold(form, "Stock, PTA and Warranty")
  await input(terms, "PTA Status").selectOption("approved")
  await input(terms, "Condition").selectOption("new")
  await fill(terms, { "Stock of Each": "9", "Earlier Price": "60k", Warranty: "1 year official" })
  await fill(await unfold(terms, "8GB / 256GB, Icy Blue"), { Stock: "2", "Price (PKR)": "53000" })
  await expect(input(terms, "Stock of Each")).toHaveAttribute("placeholder", "Varies")
  await expectSoundPage(page)
  await save(page, "Add Phone", "Product added")
  await expect(card(page, title)).toContainText("From Rs. 45,000")

  const phone = await savedAs(admin, title)
  const alike = { pta_status: "approved", condition: "new", earlier_price: 60_000 }
  expect(phone).toMatchObject({ category: "phone", brand: "samsung" })
  expect(phone.variants).toMatchObject(Array(4).fill(alike))
  expect(
    phone.variants.map((v) => [v.options.Storage, v.color, v.price, v.stock].join()).sort(),
  ).toEqual([
    "128GB,Black,45000,9",
    "128GB,Icy Blue,45000,9",
    "256GB,Black,52500,9",
    "256GB,Icy Blue,53000,2",
  ])

  await seenBy(visitor, "/phones/new/samsung", () => soon(card(visitor, title)).toBeVisible())
  await expect(card(visitor, title).getByRole("img", { name: title })).toHaveAttribute(
    "src",
    `${backAddress}&square`,
  )
  const details = await viewAs(visitor, title)
  await details.getByRole("radio", { name: "Icy Blue" }).check({ force: true })
  await details.getByRole("radio", { name: "8GB / 256GB" }).check({ force: true })
  await expect(details).toContainText("Rs. 60,000")
  await expect(details).toContainText("1 year official")
  await control(details, "Add to Cart - Icy Blue").click()
  await visit(visitor, "/cart")
  await expect(visitor.getByRole("main")).toContainText("Rs. 53,000")
})

test("the simple dialog asks for three things, and a double tap makes one product @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const title = unique("Buds")
  const form = await startAdding(page, "/staff/products")
  await fill(form, { "Product Name": title, "Price (PKR)": "dear" })
  await expect(form).toContainText("Price must be a number.")
  await input(form, "Price (PKR)").pressSequentially("1.2.3")
  await expect(input(form, "Price (PKR)")).toHaveValue("1.23")
  await input(form, "Price (PKR)").clear()
  await input(form, "Price (PKR)").pressSequentially("4,500")
  await control(form, "Add Product").click()
  await expect(form.getByRole("alert")).toHaveText("Please fill in all required fields.")
  const kinds = ["Phone", "Gadget", "Headphone", "Cover", "Charger", "Other"]
  await expect(input(form, "Category").getByRole("option")).toContainText(kinds)
  await input(form, "Category").selectOption("Headphone")
  await expectSoundPage(page)

  const answer = Promise.withResolvers<void>()
  await page.route("/admin/catalog", (route) => answer.promise.then(() => route.continue()))
  await control(form, "Add Product").dblclick()
  await expect(control(form, "Adding...")).toBeDisabled()
  answer.resolve()
  await expect(form).toBeHidden()
  await expect(page).toHaveURL("/staff/products")
  expect((await admin.get(`/admin/products?q=${title}`)).count).toBe(1)
  await seenBy(visitor, "/headphones", () => soon(card(visitor, title)).toContainText("Rs. 4,500"))
})

test("one cover is sold for several phones, under an option of the owner's naming @slow", async ({
  page,
  visitor,
}) => {
  const title = unique("Clear case")
  const form = await startAdding(page, "/covers")
  await expect(input(form, "Category")).toHaveValue("cover")
  await fill(form, { "Product Name": title, "Price (PKR)": "900" })
  await control(form, "More Details").click()
  await expect(dialog(page, "Add New Product")).toBeVisible()
  const phones = Array.from({ length: 15 }, (_, index) => `Model ${index + 1}`)
  await fill(await unfold(form, "Options"), {
    "New Option": "Fits",
    "Its Values": phones.join("\n"),
  })
  await control(form, "Add Option").click()
  await fill(form, { "Price of All (PKR)": "950", Description: "Slim\nNever yellows" })
  await fill(group(form, "Configuration 15"), { "Price (PKR)": "1200" })
  await save(page, "Add Product", "Product added")

  const details = await viewAs(visitor, title, "Rs. 950")
  await expect(group(details, "Fits").getByRole("radio")).toHaveCount(15)
  await details.getByRole("radio", { name: "Model 15" }).check({ force: true })
  await expect(details).toContainText("Rs. 1,200")
  await expect(details.getByRole("listitem").filter({ hasText: "Never yellows" })).toBeVisible()
})

test("a used phone is one unit with its own notes, and leaves the lists when sold @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const title = unique("Oppo Reno")
  const form = await startAdding(page, "/phones/new")
  await fill(form, { "Model Name": title })
  await input(form, "Used Phone").check()
  await expect(input(form, "Brand")).toHaveValue("oppo")
  await fill(form, { Storage: "256", "Price (PKR)": "38000", "Additional Notes": "Battery 89%" })
  await chooseFiles(control(form, "Add Photos"), file("unit.jpg", await cameraPhoto()))
  await expect(form.getByRole("img", { name: "Photo 1" })).toBeVisible()
  await save(page, "Add Phone", "Product added")
  await expect(await viewAs(visitor, title, "USED")).toContainText("Battery 89%")

  const [unit] = (await savedAs(admin, title)).variants
  expect(unit.stock).toBe(1)
  const { order } = (await checkout(admin.store, [line(unit)])).body
  await admin.post(`/admin/draft-orders/${order.id}/convert-to-order`)
  await seenBy(visitor, "/phones/used", () => soon(card(visitor, title)).toHaveCount(0))

  await expect(
    (await startAdding(page, "/phones/used")).getByLabel("Used Phone", { exact: true }),
  ).toBeChecked()
})

test("each name gets an address of its own, which outlasts a renaming @slow", async ({
  page,
  visitor,
}) => {
  const model = unique("Nova")
  const addresses: string[] = []
  for (const title of [`${model} S24`, `${model} S24+`, `${model} S24`, "تیز چارجر"]) {
    await fill(await startAdding(page, "/chargers"), {
      "Product Name": title,
      "Price (PKR)": "1500",
    })
    await save(page, "Add Product", "Product added")
    await toast(page).getByRole("link", { name: "View" }).click()
    await expect(pageTitle(page)).toHaveText(title)
    addresses.push(new URL(page.url()).pathname)
  }
  const stem = `/products/${model.toLowerCase().replace(" ", "-")}-s24`
  expect(addresses.slice(0, 3)).toEqual([stem, `${stem}-plus`, `${stem}-2`])

  const renamed = unique("Fast charger")
  await control(page, "Edit تیز چارجر").click()
  await fill(dialog(page), { "Product Name": renamed })
  await save(page)
  await expect(pageTitle(page)).toHaveText(renamed)
  await seenBy(visitor, addresses[3]!, () => soon(pageTitle(visitor)).toHaveText(renamed))
  await seenBy(visitor, searchFor(renamed), () => soon(card(visitor, renamed)).toBeVisible())
})
