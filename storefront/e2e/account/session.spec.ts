import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { newMember, whoIs } from "../../../backend/test/support/accounts"
import { toast } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test } from "./support/fixtures"
import {
  avatarMenu,
  chooseFromMenu,
  control,
  dialog,
  input,
  loginButton,
  submitLogin,
  visitAs,
} from "./support/signing-in"

test("every tab follows signing in and out, and the server forgets the session @slow", async ({
  page,
  context,
  customer,
  owner,
}) => {
  const other = await context.newPage()
  await visit(other, "/profile")
  await visit(page, "/profile")
  await expect(page.getByRole("main")).toContainText("You are not signed in")
  await expectSoundPage(page)
  await control(page, "Sign In").click()
  await submitLogin(page, customer.login)
  await expect(input(other, "Full Name")).toHaveValue("Test Customer")

  await page.reload()
  await expect(avatarMenu(page)).toBeVisible()
  const cookies = await context.cookies()
  expect(cookies.filter(({ httpOnly, sameSite }) => !httpOnly || sameSite === "None")).toEqual([])

  await control(page, "Menu").click()
  await expect(dialog(page)).toContainText(customer.email)
  await expectSoundPage(page)
  await control(dialog(page), "Sign Out").click()
  await expect(loginButton(other)).toBeVisible()
  await expect(other.getByRole("main")).toContainText("You are not signed in")
  const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join("; ")
  expect(await owner.store.with({ cookie }).get("/store/account")).toEqual({ account: null })
})

test("a form on another site can't act in a signed-in owner's name @slow", async ({
  page,
  owner,
  baseURL,
  allowConsoleError,
}) => {
  allowConsoleError(/403.*reset|favicon/)
  const assistant = await newMember(owner, "assistant")
  const target = `${baseURL}/admin/team/${assistant.id}/reset`
  // Another port of the same host is the worst case, since SameSite lets the cookie go along.
  await using site = createServer((_, res) => {
    res.writeHead(200, { "content-type": "text/html", connection: "close" })
    res.end(`<form method="post" action="${target}"><button>Win a phone</button></form>`)
  }).listen(0, "127.0.0.1")
  await once(site, "listening")
  await visitAs(
    page,
    owner,
    { email: process.env.TEST_ADMIN_EMAIL!, password: process.env.TEST_ADMIN_PASSWORD! },
    "/profile",
  )

  await page.goto(`http://localhost:${(site.address() as AddressInfo).port}`)
  const [answer] = await Promise.all([
    page.waitForResponse(target),
    control(page, "Win a phone").click(),
  ])
  site.closeAllConnections()

  expect(await answer.request().headerValue("cookie")).toContain("connect.sid")
  expect(answer.status()).toBe(403)
  expect(await whoIs(assistant.api)).toMatchObject({ role: "assistant" })
})

test("a gateway's errors sign nobody out @slow", async ({
  page,
  customer,
  owner,
  allowConsoleError,
}) => {
  allowConsoleError(/50[234].*account/)
  await visitAs(page, owner, customer.login, "/profile")
  const passing = [502, 503, 504]
  let lasting = false
  await page.route("**/store/account", (route) => {
    const status = lasting ? 503 : passing.shift()
    return status ? route.fulfill({ status }) : route.continue()
  })
  await page.reload()
  await expect(input(page, "Full Name")).toHaveValue("Test Customer")
  expect(passing).toEqual([])

  lasting = true
  await page.reload()
  await expect(page.getByText("Loading profile...")).toBeVisible()
  await expect(page.getByRole("alert")).toContainText(
    "Error fetching profileCould not load your profile information",
  )
  await expect(loginButton(page)).toHaveCount(0)
  lasting = false
  await control(page, "Try Again").click()
  await expect(avatarMenu(page)).toBeVisible()
})

test("signing out offline says that it didn't happen @slow", async ({
  page,
  context,
  customer,
  owner,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED/)
  await visitAs(page, owner, customer.login, "/phones/new")
  await context.setOffline(true)
  await chooseFromMenu(page, "Sign Out")
  await expect(toast(page)).toContainText("You are still signed in")
  await expect(avatarMenu(page)).toBeVisible()
})

test("account pages are kept from caches and search", async ({ request }) => {
  for (const path of ["/profile", "/account/confirm", "/account/reset", "/staff/team"]) {
    expect((await request.get(path)).headers()).toMatchObject({
      "cache-control": "no-store",
      "x-robots-tag": "noindex",
    })
  }
})
