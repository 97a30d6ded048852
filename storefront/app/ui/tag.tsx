import { clsx } from "clsx"
import type { ReactNode } from "react"

const TONES = {
  neutral: "bg-surface text-muted",
  success: "bg-success-soft text-success",
  warning: "bg-warning-soft text-warning",
}

export interface TagProps {
  tone: keyof typeof TONES
  text: string
}

export function Tags({ tags, small }: { tags: TagProps[]; small?: boolean }): ReactNode {
  if (tags.length === 0) return null
  return (
    <ul className={clsx("flex flex-wrap", small ? "gap-1" : "gap-1.5")}>
      {tags.map(({ tone, text }, index) => (
        <li
          key={index}
          dir="auto"
          className={clsx(
            "max-w-full rounded-sm font-medium",
            small ? "text-2xs truncate px-1.5 py-0.5" : "px-2.5 py-1 text-sm",
            TONES[tone],
          )}
        >
          {text}
        </li>
      ))}
    </ul>
  )
}
