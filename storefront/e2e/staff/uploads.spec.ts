import type { Page } from "@playwright/test"
import { cameraPhoto, HEIC, lookAt } from "../../../backend/test/support/pictures"
import { visit } from "../support/page-checks"
import { chooseFiles, file } from "./support/choose-files"
import { carousel, test, untilHomeHas } from "./support/empty-carousel"
import { expect } from "./support/fixtures"

const MB = 1024 * 1024
const addImage = (page: Page) => page.getByRole("button", { name: "Add Image" })
const toast = (page: Page) => page.locator("[data-sonner-toast]").first()

test("a heavy camera photo is shrunk, shows its progress, and arrives upright and bare @slow", async ({
  page,
  visitor,
}) => {
  const photo = await cameraPhoto(3200, 2400, 30)
  expect(photo.length).toBeGreaterThan(10 * MB)
  await visit(page, "/")
  const network = await page.context().newCDPSession(page)
  const throttle = (uploadThroughput: number) =>
    network.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    })
  await network.send("Network.enable")
  await throttle(20_000)
  const sending = page.waitForRequest("/admin/carousel")

  await chooseFiles(addImage(page), file("IMG_0001.jpg", photo))

  await expect(page.getByRole("button", { name: "Uploading..." })).toBeDisabled()
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d+/)
  await throttle(-1)
  await expect(toast(page)).toContainText("Image uploaded successfully!")
  expect(Number(await (await sending).headerValue("content-length"))).toBeLessThan(3 * MB)

  await untilHomeHas(visitor, 1)
  await visit(visitor, "/")
  const shown = new URL(
    (await carousel(visitor).locator("img").getAttribute("src"))!,
    visitor.url(),
  )
  const { exif, at } = await lookAt(shown.searchParams.get("src")!)
  expect([exif, at(0.5, 0.1), at(0.5, 0.9)]).toEqual([undefined, "red", "other"])
})

test("each refusal of a slide is explained, and loses no other file @slow", async ({
  page,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/\/admin\/carousel/)
  await visit(page, "/")
  const refusals = [
    [file("notes.txt", "hello", "text/plain"), "Please select an image file"],
    [file("big.jpg", Buffer.alloc(5 * MB + 1)), "File size must be less than 5MB"],
    [file("page.jpg", "<script>alert(1)</script>"), "Please select an image file"],
    [
      file("IMG_2.heic", HEIC, "image/heic"),
      "HEIC files can't be read. Please select a JPEG or a PNG.",
    ],
  ] as const
  for (const [refused, message] of refusals) {
    await chooseFiles(addImage(page), refused)
    await expect(toast(page)).toHaveText(`Upload failed${message}`)
  }

  const photo = file("photo.jpg", await cameraPhoto())
  await chooseFiles(addImage(page), refusals[2][0], photo)
  await expect(carousel(page)).toBeVisible()
  await expect(toast(page)).toContainText("Please select an image file")

  // On the server, since any answer that is on its way would bring a cleared cookie back.
  await page.route("/admin/carousel", async (route) => {
    if (route.request().method() === "POST") await page.request.delete("/auth/session")
    await route.continue()
  })
  await chooseFiles(addImage(page), photo)
  await expect(toast(page)).toContainText("Your session has ended")
  await expect(addImage(page)).toHaveCount(0)
  expect((await admin.get("/admin/carousel")).images).toHaveLength(1)
})
