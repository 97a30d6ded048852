import type { MouseEventHandler, ReactNode } from "react"
import { profileLinks } from "#contract/chat-links"
import type { ChatLinks } from "#contract/checkout"
import { t } from "#contract/language"
import type { Contacts } from "#contract/shop"
import { useShop } from "~/entities/shop/shop"
import { takeFocus } from "~/lib/browser"
import { copyText, type AwaitedText } from "~/lib/clipboard"
import { BrandIcon } from "~/ui/brand-icon"
import { buttonClass } from "~/ui/button"
import { showToast } from "~/ui/toast"

export interface ChatApp {
  channel: keyof ChatLinks
  name: string
  /** The shop's number or handle there. */
  account: string
  link: string
  /** For when `link` opens nothing, as Instagram's does without its app. */
  fallback: string
  /** Whether the link carries the message. In the others the shopper pastes it, in a new tab. */
  takesText: boolean
}

const APPS = [
  { channel: "whatsapp", name: /* i18n */ "WhatsApp", takesText: true },
  { channel: "instagram", name: /* i18n */ "Instagram", takesText: false },
  { channel: "tiktok", name: /* i18n */ "TikTok", takesText: false },
] as const

/** Those that the shop is on. */
export function chatApps(contacts: Contacts, links: ChatLinks): ChatApp[] {
  return APPS.flatMap((app) => {
    const [contact, link] = [contacts[app.channel], links[app.channel]]
    if (!contact || !link) return []
    const fallback = app.takesText ? link : (profileLinks(contacts)[app.channel] ?? link)
    return {
      ...app,
      name: t(app.name),
      link,
      fallback,
      account: app.channel === "whatsapp" ? contact : `@${contact}`,
    }
  })
}

interface ChatLinkProps {
  app: ChatApp
  onClick?: MouseEventHandler
}

export function ChatLink({ app, onClick }: ChatLinkProps): ReactNode {
  return (
    <a
      href={app.link}
      target={chatTarget(app)}
      rel="noreferrer"
      onClick={onClick}
      className={chatButtonClass(app)}
    >
      <ChatAppLabel app={app} />
    </a>
  )
}

export function chatTarget(app: ChatApp): string | undefined {
  return app.takesText ? undefined : "_blank"
}

export function chatButtonClass(app: ChatApp): string {
  const variant = app.takesText ? "primary" : "outline"
  return buttonClass({ variant, className: "min-h-14 w-full" })
}

export function ChatAppLabel({ app }: { app: ChatApp }): ReactNode {
  return (
    <>
      <BrandIcon name={app.channel} className="me-1 size-6 shrink-0" />
      <span className="min-w-0 grow text-start">
        <span className="block text-base leading-5">{app.name}</span>{" "}
        <span className="block truncate text-xs font-normal">
          <bdi dir="ltr">{app.account}</bdi>
        </span>
      </span>
    </>
  )
}

const MESSAGE_TEXT_ID = "order-message"

interface MessageTextProps {
  message: string
  /** Whether the message holds the order's link, which another browser could open. */
  linked: boolean
  apps: ChatApp[]
}

/** What is left when a browser refuses the clipboard and new windows: text, and links in this tab. */
export function MessageText({ message, linked, apps }: MessageTextProps): ReactNode {
  return (
    <div className="text-sm">
      <textarea
        id={MESSAGE_TEXT_ID}
        readOnly
        aria-label={t("Order message")}
        dir="auto"
        rows={8}
        value={message}
        onFocus={(event) => event.target.select()}
        className="block w-full rounded-md bg-surface p-3"
      />
      <p className="mt-3 text-muted">
        {t("Nothing copied or opened?")}{" "}
        {linked
          ? t("Open your order’s link in your phone’s browser, or copy the text above by hand")
          : t("Copy the text above by hand")}
        {apps.length > 0 ? ` ${t("and go on in this tab:")}` : t(".")}
      </p>
      <p className="flex flex-wrap gap-x-5">
        {apps.map(({ name, fallback }) => (
          <a
            key={name}
            href={fallback}
            rel="noreferrer"
            aria-label={t("{name}, in this tab", { name })}
            className="inline-flex min-h-11 items-center font-medium text-accent underline underline-offset-4"
          >
            {name}
          </a>
        ))}
      </p>
    </div>
  )
}

/** Copies the order's message and says how that went. A message that never comes is not copied. */
export async function copyOrder(message: AwaitedText): Promise<void> {
  const copied = await copyText(message)
  if ((await message) === null) return
  if (copied) {
    showToast({
      title: t("Order summary copied"),
      description: t("Paste it into the chat and send it."),
    })
    return
  }
  showToast({
    title: t("Failed to copy order summary"),
    description: t("Press and hold the message to copy it by hand."),
    tone: "error",
  })
  takeFocus(document.getElementById(MESSAGE_TEXT_ID))
}

/** For a shop that is in none of the chat apps. */
export function OtherContacts({ message }: { message: string }): ReactNode {
  const { phone, email } = useShop().contacts
  const className = buttonClass({ variant: "outline", className: "w-full break-all" })
  return (
    <>
      <p className="text-sm text-muted">
        {t("This shop has no chat contact yet. Send the message wherever you usually reach it.")}
      </p>
      {phone && (
        <a href={`tel:${phone}`} className={className}>
          {t("Call {phone}", { phone })}
        </a>
      )}
      {email && (
        <a href={`mailto:${email}?body=${encodeURIComponent(message)}`} className={className}>
          {t("Write to {email}", { email })}
        </a>
      )}
    </>
  )
}
