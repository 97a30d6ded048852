import { expect, test } from "vitest"
import { isOwnFile } from "./picture-address"

const BUCKET = "https://files.example/shop"

test.each(["/static/1-a.webp", "/static/my photo..jpg", "/static/%D9%81.png", `${BUCKET}/a.png`])(
  "%s is one of the shop's own files",
  (src) => expect(isOwnFile(src, BUCKET)).toBe(true),
)

test.each([
  "/static/../health",
  "/static/%2e%2E/health",
  "/static/..%2fhealth",
  "/static/.\t./health",
  "/static/.. ",
  "/static\\..\\health",
  "/static/a.png?again=1",
  "/statical/a.png",
  "//elsewhere.example/static/a.png",
  "https://files.example/shopping/a.png",
  `${BUCKET}/../other/a.png`,
])("%s is not", (src) => expect(isOwnFile(src, BUCKET)).toBe(false))
