import type { MouseEventHandler, ReactNode } from "react"
import { BrandIcon } from "~/ui/brand-icon"
import { buttonClass } from "~/ui/button"
import type { ChatApp } from "./chat-apps"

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
      <BrandIcon icon={app.icon} className="me-1 size-6 shrink-0" />
      <span className="min-w-0 grow text-start">
        <span className="block text-base leading-5">{app.name}</span>{" "}
        <span className="block truncate text-xs font-normal">
          <bdi dir="ltr">{app.account}</bdi>
        </span>
      </span>
    </>
  )
}
