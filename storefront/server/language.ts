import type { RequestHandler } from "express"
import type { ServerBuild } from "react-router"
import { localeOf, localePath, URDU_BASE } from "#contract/language"
import { inLocale } from "#contract/language-scope"

/** Whatever answers the request does so in its address's language. */
export const followLanguage: RequestHandler = (req, res, next) => {
  const [wanted, english] = [localeOf(req.url), localePath(req.url, "en")]
  if (wanted === "ur" && /^\/(staff|app)\b/i.test(english)) res.redirect(english)
  else inLocale(wanted, next)
}

/** The Urdu pages are the same routes under another base, so no link has to know of them. */
export function inUrdu(build: ServerBuild): ServerBuild {
  return { ...build, basename: URDU_BASE }
}
