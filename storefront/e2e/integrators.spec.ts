import { build } from "vite"
import { signInAsOwner } from "../../backend/test/support/admin"
import { serve } from "../../backend/test/support/web-server"
import { expect, test } from "./support/fixtures"

test("a storefront on another origin sells with Medusa's SDK alone @slow", async ({ page }) => {
  const baseUrl = process.env.TEST_SERVICES_SHOP_URL!
  const admin = await signInAsOwner(baseUrl)
  const lib = { entry: `${__dirname}/support/other-storefront.ts`, formats: ["es"] }
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: { lib, write: false },
  })
  const site = await serve(({ url }, res) => {
    const isScript = url === "/shop.js"
    res.writeHead(200, { "content-type": isScript ? "text/javascript" : "text/html" })
    res.end(isScript ? output[0].code : `<script type="module" src="/shop.js"></script>`)
  })

  await admin
    .withSettings({ cart_checkout: true }, async () => {
      await page.goto(
        `${site.url}/?${new URLSearchParams({ baseUrl, publishableKey: admin.publishableKey })}`,
      )
      await expect(page.getByRole("img")).toHaveCount(5)
      for (const picture of await page.getByRole("img").all())
        await expect(picture).not.toHaveJSProperty("naturalWidth", 0)

      await page.getByRole("button").first().click()

      await expect(page.getByRole("heading")).toHaveText(/^Order \d+ is placed: PKR \d+$/, {
        timeout: 30_000,
      })
      await expect(page.getByRole("img")).not.toHaveJSProperty("naturalWidth", 0)
    })
    .finally(site.stop)
})

test("the API's reference is read without any other host @slow", async ({ page }) => {
  await page.goto("/api-docs")

  await page.getByPlaceholder("Filter by tag").fill("chat-checkout")
  await page.getByText("/store/chat-checkout", { exact: true }).click()

  await expect(page.getByText("Wait for Retry-After seconds.")).toBeVisible()
})
