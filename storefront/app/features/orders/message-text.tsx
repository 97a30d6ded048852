import type { ReactNode } from "react"
import type { ChatApp } from "./chat-apps"

interface MessageTextProps {
  message: string
  apps: ChatApp[]
}

/** What is left when a browser refuses the clipboard and new windows: text, and links in this tab. */
export function MessageText({ message, apps }: MessageTextProps): ReactNode {
  return (
    <div className="text-sm">
      <textarea
        readOnly
        aria-label="Order message"
        dir="auto"
        rows={7}
        value={message}
        onFocus={(event) => event.target.select()}
        className="bg-surface block w-full rounded-md p-3"
      />
      <p className="text-muted mt-3">
        Nothing copied, or nothing opened? Some apps’ own browsers refuse both. Copy the text above
        by hand, or open your order’s link in your phone’s browser.
      </p>
      <p className="flex flex-wrap gap-x-4">
        {apps.map(({ name, link }) => (
          <a
            key={name}
            href={link}
            rel="noreferrer"
            className="text-accent inline-flex min-h-11 items-center font-medium underline underline-offset-4"
          >
            Open {name} here
          </a>
        ))}
      </p>
    </div>
  )
}
