import type { Color } from "#contract/product"
import type { ReactNode } from "react"

const MAX_DOTS = 4

export function ColorDots({ colors }: { colors: Color[] }): ReactNode {
  if (colors.length === 0) return null
  return (
    <span
      role="img"
      aria-label={`Colors: ${colors.map(({ name }) => name).join(", ")}`}
      className="flex shrink-0 items-center gap-1"
    >
      {colors.slice(0, MAX_DOTS).map(({ name, hex }) => (
        <span
          key={name}
          style={{ backgroundColor: hex }}
          className="size-3 rounded-full border border-line-strong"
        />
      ))}
      {colors.length > MAX_DOTS && `+${colors.length - MAX_DOTS}`}
    </span>
  )
}
