// The owner's part of the manual, which the staff's screens link to. It needs no sign-in, since
// it also says what to do about a lost password.
import path from "node:path"
import compression from "compression"
import { htmlEscape } from "escape-goat"
import { Router } from "express"
import { Marked } from "marked"
import { MANUAL_PATH } from "#contract/manual"
import styles from "./manual.css?inline"

type Load = () => Promise<string>

function byName(files: Record<string, Load>): Map<string, Load> {
  return new Map(Object.entries(files).map(([file, load]) => [path.basename(file), load]))
}

const PAGES = byName(
  import.meta.glob<string>("../../docs/owner/*.md", { query: "?raw", import: "default" }),
)
/** As data addresses. */
const SCREENS = byName(
  import.meta.glob<string>("../../docs/owner/screens/*", { query: "?inline", import: "default" }),
)

/** As GitHub names a heading, so that a link works in both places. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w\s-]/g, "")
    .replace(/\s/g, "-")
}

const markdown = new Marked({
  renderer: {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`
    },
    // The other parts of the manual are not served.
    link({ href, tokens }) {
      return href.startsWith("../") && this.parser.parseInline(tokens)
    },
    image({ href, text }) {
      return `<img src="${href}" alt="${htmlEscape(text)}" width="360" height="640" loading="lazy">`
    },
  },
})

function render(page: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${htmlEscape(/^# (.*)/.exec(page)?.[1] ?? "Help")}</title>
<link rel="icon" href="data:,">
<style>${styles}</style>
<nav><a href="/staff">Back to the Shop</a><a href="README.md">All Topics</a></nav>
<main>${markdown.parse(page, { async: false })}</main>
</html>`
}

const POLICY =
  "default-src 'none'; img-src 'self' data:; style-src 'unsafe-inline'; frame-ancestors 'none'"

export function manual(): Router {
  return Router()
    .use(MANUAL_PATH, compression())
    .get(MANUAL_PATH, (_, res) => res.redirect(`${MANUAL_PATH}/README.md`))
    .get(`${MANUAL_PATH}/:name`, async (req, res, next) => {
      const page = await PAGES.get(req.params.name)?.()
      if (!page) return next()
      res.set("Content-Security-Policy", POLICY).send(render(page))
    })
    .get(`${MANUAL_PATH}/screens/:name`, async (req, res, next) => {
      const bytes = (await SCREENS.get(req.params.name)?.())?.split(",")[1]
      if (!bytes) return next()
      res.type("webp").send(Buffer.from(bytes, "base64"))
    })
}
