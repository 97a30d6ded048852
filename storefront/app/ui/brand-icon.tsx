import type { ReactNode } from "react"

interface BrandIconProps {
  /** One of `simple-icons`, such as `siWhatsapp`. */
  icon: { path: string }
  className?: string
}

export function BrandIcon({ icon, className = "size-5" }: BrandIconProps): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden fill="currentColor" className={className}>
      <path d={icon.path} />
    </svg>
  )
}
