import { control, dialog } from "../../account/support/signing-in"
import { cardTitles, pageTitle } from "../../support/locators"
import { expectSoundPage, visit } from "../../support/page-checks"
import { expect, test, unique } from "../support/fixtures"
import { save, seenBy, soon, unfold } from "../support/products"

test("a cover that staff mark is offered with its phone, in the cart and under /covers @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const family = unique("Nova")
  const [phone, rival, cover] = await admin.createProducts([
    { title: `${family} 5`, price: 7_000_000 },
    { title: `${family} 6`, price: 7_100_000 },
    { category: "cover", price: 900 },
  ])

  await visit(page, `/products/${cover.handle}?edit=${cover.id}`)
  const fits = await unfold(dialog(page), "Fits these phones")
  await fits.getByRole("searchbox").fill(family)
  await expect(fits.getByRole("checkbox")).toHaveCount(2)
  await control(fits, "Tick All 2").click()
  await fits.getByRole("checkbox", { name: rival.title }).uncheck()
  await expectSoundPage(page)
  await save(page)
  await expect(page.getByRole("region", { name: "Fits these phones" })).toContainText(phone.title)

  const offered = (name: string) => visitor.getByRole("region", { name }).getByRole("link")
  await seenBy(visitor, `/products/${phone.handle}`, () =>
    soon(offered("Accessories that fit")).toHaveText([`${cover.title} Rs. 900`]),
  )
  await expect(offered("At a similar price").filter({ hasText: rival.title })).toBeVisible()
  await expectSoundPage(visitor)
  await control(visitor, "Add to Cart").click()

  await visit(visitor, "/cart")
  await expect(offered("Fits your phone")).toHaveCount(1)
  await expectSoundPage(visitor)
  await offered("Fits your phone").click()
  await control(dialog(visitor), "Add to Cart").click()
  await expect(pageTitle(visitor)).toHaveText("Your Cart")
  await expect(visitor.getByRole("list", { name: "Items" })).toContainText(cover.title)
  await expect(offered("Fits your phone")).toBeHidden()

  await visit(visitor, "/covers")
  await visitor.getByRole("combobox", { name: "Your phone" }).selectOption({ label: phone.title })
  await expect(cardTitles(visitor)).toHaveText([cover.title])
  await expect(visitor).toHaveURL(`/covers?fits=${phone.handle}`)
  await expectSoundPage(visitor)
})
