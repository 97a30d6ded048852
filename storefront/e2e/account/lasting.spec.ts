import { newCustomer } from "../../../backend/test/support/accounts"
import { signInAsOwner } from "../../../backend/test/support/admin"
import { folderWithShop, removeFolder, startShop } from "../../../backend/test/support/shop"
import { toast } from "../support/locators"
import { expect, test } from "../support/fixtures"
import { visit } from "../support/page-checks"
import { input, openLogin, submit, submitLogin } from "./support/signing-in"

test("a session is renewed while in use, and outlives a restart of the shop", async ({
  page,
  context,
}) => {
  test.slow()
  const cwd = folderWithShop()
  let shop = await startShop({ cwd })
  const expiry = async () =>
    (await context.cookies()).find(({ name }) => name === "connect.sid")!.expires
  try {
    const { login } = await newCustomer((await signInAsOwner(shop.url)).store)
    await openLogin(page, `${shop.url}/profile`)
    await submitLogin(page, login)
    await expect(input(page, "Full Name")).toHaveValue("Test Customer")
    const atSignIn = await expiry()

    // An open page may still be fetching, and would log each refused connection.
    await page.goto("about:blank")
    await shop.stop()
    shop = await startShop({ cwd, env: { PORT: shop.port } })

    await visit(page, `${shop.url}/profile`)
    await submit(page.getByRole("main"), "Update Profile", { "Full Name": "Still Here" })
    await expect(toast(page)).toContainText("Profile updated")
    expect(await expiry()).toBeGreaterThan(atSignIn)
  } finally {
    await page.close()
    await shop.stop()
    removeFolder(cwd)
  }
})
