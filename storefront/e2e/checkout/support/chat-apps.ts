import type { Page } from "@playwright/test"

/**
 * Lets the next contact button's post through to the shop, and gives the address that it is
 * redirected to. Playwright can't intercept the target of a redirect, so the browser gets an empty
 * answer and stays put, as a phone's does when an app opens. With `leave` it gets another page.
 */
export async function catchHandOver(
  page: Page,
  { leave = false } = {},
): Promise<() => Promise<URL>> {
  const { promise, resolve } = Promise.withResolvers<string>()
  await page.context().route(
    "**/checkout/send",
    async (route) => {
      const answer = await route.fetch({ maxRedirects: 0 })
      await route.fulfill(leave ? { contentType: "text/html", body: "A chat" } : { status: 204 })
      resolve(answer.headers().location ?? `no redirect but ${answer.status()}`)
    },
    { times: 1 },
  )
  return async () => new URL(await promise)
}

/** Answers plain links to the chat apps in their stead. */
export async function standInForChatApps(page: Page): Promise<void> {
  await page
    .context()
    .route(/^https:\/\/(ig\.me|\w+\.(whatsapp|instagram|tiktok)\.com)\//, (route) =>
      route.fulfill({ contentType: "text/html", body: "A chat" }),
    )
}

export async function whatsappText(page: Page): Promise<string | null> {
  const link = await page.getByRole("link", { name: /^WhatsApp \+/ }).getAttribute("href")
  return new URL(link ?? "").searchParams.get("text")
}
