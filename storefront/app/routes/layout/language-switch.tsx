import { clsx } from "clsx"
import { useEffect, type ReactNode } from "react"
import { redirectDocument, useLocation } from "react-router"
import { locale, localeOf, localePath, LOCALES, t, type Locale } from "#contract/language"
import { LANGUAGE_KEY } from "~/entities/session/browser-owner"
import { useShop } from "~/entities/shop/shop"
import { storedValue, useStoredValue } from "~/lib/stored-value"
import { showToast } from "~/ui/toast"

const NAMES: Record<Locale, string> = { en: "English", ur: "اردو" }

const storedLocale = storedValue<Locale | undefined>({
  key: LANGUAGE_KEY,
  empty: undefined,
  encode: (chosen) => chosen,
  decode: (stored) => LOCALES.find((each) => each === stored),
})

/** The page is drawn afresh for each new person, and a second offer would replace their toast. */
let isOffered = false

/** An address always means one language, so whoever chose the other is offered it, and never sent there. */
export function LanguageSwitch(): ReactNode {
  const { urdu } = useShop()
  const { mask, ...shown } = useLocation()
  const { pathname, search } = mask ?? shown
  const other = locale() === "ur" ? "en" : "ur"
  const isChosen = useStoredValue(storedLocale) === other && urdu

  useEffect(() => {
    if (!isChosen || isOffered) return
    isOffered = true
    showToast({
      title: t("This page is also in your language"),
      link: {
        to: location.origin + localePath(location.pathname + location.search, other),
        label: NAMES[other],
        reloadDocument: true,
      },
    })
  }, [isChosen, other])

  if (!urdu) return null
  return (
    <a
      href={localePath(pathname + search, other)}
      lang={other}
      hrefLang={other}
      className={clsx(
        "grid h-11 min-w-11 shrink-0 place-items-center rounded-full font-semibold transition-colors hover:bg-surface",
        other === "en" ? "px-1 text-xs" : "text-base",
        isChosen ? "bg-accent-soft text-accent-strong" : "text-accent",
      )}
      onClick={() => storedLocale.set(other)}
    >
      {NAMES[other]}
    </a>
  )
}

/** The router's middleware. The staff's pages have only English addresses. */
export function leaveUrduForStaff({ request }: { request: Request }): void {
  const { origin, pathname, search } = new URL(request.url)
  const english = localePath(pathname + search, "en")
  if (localeOf(pathname) === "ur" && /^\/staff\b/i.test(english))
    throw redirectDocument(origin + english)
}
