import { existsSync, globSync, readFileSync } from "node:fs"
import path from "node:path"
import { expect, test } from "vitest"
import { TOPICS } from "#contract/manual"
import { anchorOf } from "./manual"

const read = (file: string) => readFileSync(file, "utf8")
const found = (file: string, pattern: RegExp) =>
  Array.from(read(file).matchAll(pattern), ([, text]) => text)
const PAGES = globSync(["*.md", "docs/**/*.md"])

function isBroken(folder: string, link: string) {
  const [name, anchor] = link.split("#")
  const file = path.join(folder, name)
  if (!existsSync(file)) return true
  return (
    Boolean(anchor) &&
    !found(file, /^#+ (.*)/gm)
      .map(anchorOf)
      .includes(anchor)
  )
}

test("every link in the manual, and from a staff screen, leads to a heading that is there", () => {
  const inPages = PAGES.flatMap((page) =>
    found(page, /]\((?!https:)(.+?)\)/g)
      .map((link) => link.replace(/^#/, `${path.basename(page)}#`))
      .filter((link) => isBroken(path.dirname(page), link)),
  )
  const fromScreens = Object.values(TOPICS).filter((link) => isBroken("docs/owner", link))

  expect([...inPages, ...fromScreens]).toEqual([])
})

test("every source file that the manual names is there, and the owner's part names none", () => {
  const sources = (page: string) =>
    found(page, /`((?:src|storefront|contract|backend)\/[\w./-]+)`/g)

  expect(PAGES.flatMap(sources).filter((file) => !existsSync(file))).toEqual([])
  expect(globSync("docs/owner/*.md").flatMap(sources)).toEqual([])
})

test("what the owner's manual sets in bold is on a screen, in those words", () => {
  const screens = globSync("{storefront/app,contract}/**/*.{ts,tsx}")
    .filter((file) => !file.includes(".test."))
    .map(read)
    .join()
  const labels = globSync("docs/owner/*.md").flatMap((page) => found(page, /\*\*(.+?)\*\*/g))

  expect(labels.filter((label) => !screens.includes(label))).toEqual([])
})
