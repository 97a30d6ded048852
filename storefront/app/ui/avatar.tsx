import { clsx } from "clsx"
import type { ReactNode } from "react"
import { Picture } from "./picture"

const SIZES = {
  small: { box: "size-8 text-sm", width: "32px" },
  medium: { box: "size-11", width: "44px" },
  large: { box: "size-20 text-3xl", width: "80px" },
}

interface AvatarProps {
  /** Its first letter stands in for a missing picture. */
  name: string
  src?: string | null
  size: keyof typeof SIZES
}

export function Avatar({ name, src, size }: AvatarProps): ReactNode {
  const { box, width } = SIZES[size]
  // Drawn by the stylesheet, the letter doesn't count as the label of a button around it.
  const [initial] = src ? "" : name
  return (
    <span
      aria-hidden
      data-initial={initial}
      className={clsx(
        "grid shrink-0 place-items-center overflow-hidden rounded-full bg-accent-soft font-semibold text-accent-strong uppercase",
        initial && "before:content-[attr(data-initial)]",
        box,
      )}
    >
      {src && <Picture src={src} alt="" sizes={width} className="size-full" />}
    </span>
  )
}
