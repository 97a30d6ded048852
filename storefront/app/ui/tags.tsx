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
  /** Bare words on one line, for a place where many are seen together. */
  quiet?: boolean
}

export function Tags({ tags, quiet }: TagsProps): ReactNode {
  if (tags.length === 0) return null
  return (
    <ul className={quiet ? "flex gap-2 text-2xs md:text-xs" : "flex flex-wrap gap-1.5 text-xs"}>
      {tags.map(({ tone, text }, index) => (
        <li
          key={index}
          dir="auto"
          className={clsx(
            "max-w-full",
            TONES[tone].text,
            quiet
              ? "truncate first:shrink-0"
              : ["rounded-sm px-2 py-1 font-medium md:text-sm", TONES[tone].background],
          )}
        >
          {text}
        </li>
      ))}
    </ul>
  )
}
