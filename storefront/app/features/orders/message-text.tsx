import type { ReactNode } from "react"
import type { ChatApp } from "./chat-apps"

export const MESSAGE_TEXT_ID = "order-message"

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
        aria-label="Order message"
        dir="auto"
        rows={8}
        value={message}
        onFocus={(event) => event.target.select()}
        className="block w-full rounded-md bg-surface p-3"
      />
      <p className="mt-3 text-muted">
        Nothing copied or opened?{" "}
        {linked ? "Open your order’s link in your phone’s browser, or copy" : "Copy"} the text above
        by hand{apps.length > 0 ? " and go on in this tab:" : "."}
      </p>
      <p className="flex flex-wrap gap-x-5">
        {apps.map(({ name, link }) => (
          <a
            key={name}
            href={link}
            rel="noreferrer"
            aria-label={`${name}, in this tab`}
            className="inline-flex min-h-11 items-center font-medium text-accent underline underline-offset-4"
          >
            {name}
          </a>
        ))}
      </p>
    </div>
  )
}
