import { CircleAlert, CircleCheck } from "lucide-react"
import { useEffect, useEffectEvent, type ReactNode } from "react"
import { Link, useLocation } from "react-router"
import { toast as sonner, Toaster as Sonner } from "sonner"
import { direction, t } from "#contract/language"
import { useLatestToast, type Toast } from "./toast"
import { Tooltip } from "./tooltip"

/** What floats over any page. It loads as one file, once the page is idle. */
export function Overlays(): ReactNode {
  return (
    <>
      <Toaster />
      <Tooltip />
    </>
  )
}

const DURATION_MS = 4000

function Toaster(): ReactNode {
  const toast = useLatestToast()

  useEffect(() => {
    if (!toast) return
    // At the bottom it would lie over an open dialog's fields, or under the phone's keyboard.
    const position = document.querySelector("[role=dialog] form") ? "top-center" : undefined
    const id = sonner.custom(() => <ToastCard {...toast} />, { position })
    const dismiss = (): void => void sonner.dismiss(id)
    // Good news gives way to the next dialog, whose title or fields it would cover.
    const dialogs = new MutationObserver((changes) => changes.some(opensDialog) && dismiss())
    if (toast.tone !== "error") dialogs.observe(document.body, { childList: true })
    return () => {
      dialogs.disconnect()
      dismiss()
    }
  }, [toast])

  // It would cover the page that it invites to.
  const { pathname } = useLocation()
  const arrive = useEffectEvent((page: string) => toast?.link?.to === page && sonner.dismiss())
  useEffect(() => void arrive(pathname), [pathname])

  // The offset keeps it clear of the main action at the bottom of a phone's screen.
  return (
    <Sonner
      dir={direction()}
      containerAriaLabel={t("Notifications")}
      duration={DURATION_MS}
      visibleToasts={1}
      offset={{ bottom: "calc(24px + var(--tabs, 0px))" }}
      mobileOffset={{ bottom: "calc(88px + var(--tabs, 0px))" }}
    />
  )
}

function opensDialog({ addedNodes }: MutationRecord): boolean {
  return [...addedNodes].some(
    (node) => node instanceof Element && node.querySelector("[role=dialog]"),
  )
}

function ToastCard({ title, description, tone, link }: Toast): ReactNode {
  const Icon = tone === "error" ? CircleAlert : CircleCheck
  const { pathname } = useLocation()
  return (
    <div className="pointer-events-auto flex min-h-14 w-(--width) max-w-full items-center gap-3 rounded-lg bg-ink px-4 py-2.5 font-sans text-sm text-white shadow-floating">
      <Icon className="size-5 shrink-0" />
      <div className="min-w-0 grow">
        <p className="font-semibold">{t(title)}</p>
        {description && (
          <p dir="auto" className="line-clamp-3 text-line">
            {t(description)}
          </p>
        )}
      </div>
      {link && link.to !== pathname && (
        <Link
          to={link.to}
          reloadDocument={link.reloadDocument}
          onClick={() => sonner.dismiss()}
          className="flex min-h-11 shrink-0 items-center font-semibold underline underline-offset-4 outline-white"
        >
          {link.label}
        </Link>
      )}
    </div>
  )
}
