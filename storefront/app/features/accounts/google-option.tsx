import { ExternalLink } from "lucide-react"
import type { ReactNode } from "react"
import { useLocation } from "react-router"
import { CONFIRM_PATH, RESET_PATH } from "#contract/account"
import { localePath, t } from "#contract/language"
import { useShop } from "~/entities/shop/shop"
import { BrandIcon } from "~/ui/brand-icon"
import { buttonClass } from "~/ui/button"
import { Notice } from "~/ui/notice"

export function GoogleOption(): ReactNode {
  const { pathname, search } = useLocation()
  if (!useShop().services.google) return null

  // A page that a mail's link opened has nothing to come back to.
  const returnTo = [CONFIRM_PATH, RESET_PATH].includes(pathname) ? "/" : pathname + search
  return (
    <>
      {isAppBrowser(navigator.userAgent) ? (
        <Notice
          tone="info"
          icon={ExternalLink}
          title={t("Google can’t sign you in inside this app")}
        >
          {t("To use Google, open this page in your phone’s browser from the app’s menu.")}
        </Notice>
      ) : (
        <a
          href={`/auth/google?return_to=${encodeURIComponent(localePath(returnTo))}`}
          className={buttonClass({ variant: "outline", size: "large", className: "w-full" })}
        >
          <BrandIcon name="google" className="size-4.5" />
          {t("Continue with Google")}
        </a>
      )}
      <p className="mt-3 mb-1 flex items-center gap-3 text-sm text-muted">
        <span className="h-px grow bg-line" />
        {t("or")}
        <span className="h-px grow bg-line" />
      </p>
    </>
  )
}

/** The apps that name themselves, and `wv`, which marks any Android web view. */
const APP_BROWSER = /Instagram|FBAN|FBAV|FB_IAB|musical_ly|Bytedance|TikTok|Snapchat|; wv\)/i

export function isAppBrowser(userAgent: string): boolean {
  return APP_BROWSER.test(userAgent)
}
