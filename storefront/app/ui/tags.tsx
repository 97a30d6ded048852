import { clsx } from "clsx"
import type { ReactNode } from "react"

const TONES = {
  neutral: { text: "text-muted", background: "bg-surface" },
  success: { text: "text-success", background: "bg-success-soft" },
  warning: { text: "text-warning", background: "bg-warning-soft" },
}

export interface Tag {
  tone: keyof typeof TONES
  text: string
}

interface TagsProps {
  tags: Tag[]
  /** Bare words, for a place where many are seen together. */
  quiet?: boolean
}

export function Tags({ tags, quiet }: TagsProps): ReactNode {
  if (tags.length === 0) return null
  return (
    <ul className={clsx("flex flex-wrap", quiet ? "gap-x-2.5 gap-y-0.5" : "gap-1.5")}>
      {tags.map(({ tone, text }, index) => (
        <li
          key={index}
          dir="auto"
          className={clsx(
            "max-w-full text-xs",
            TONES[tone].text,
            quiet
              ? "truncate"
              : ["rounded-sm px-2 py-1 font-medium md:text-sm", TONES[tone].background],
          )}
        >
          {text}
        </li>
      ))}
    </ul>
  )
}
