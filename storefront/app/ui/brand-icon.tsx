import type { ReactNode } from "react"
// As files, the marks stay out of the script that every page shares.
import facebook from "simple-icons/icons/facebook.svg?no-inline"
import google from "simple-icons/icons/google.svg?no-inline"
import instagram from "simple-icons/icons/instagram.svg?no-inline"
import tiktok from "simple-icons/icons/tiktok.svg?no-inline"
import whatsapp from "simple-icons/icons/whatsapp.svg?no-inline"

const FILES = { facebook, google, instagram, tiktok, whatsapp }

interface BrandIconProps {
  name: keyof typeof FILES
  className?: string
}

export function BrandIcon({ name, className = "size-5" }: BrandIconProps): ReactNode {
  return (
    <span
      aria-hidden
      style={{ WebkitMask: `url(${FILES[name]}) center / contain no-repeat` }}
      className={`block shrink-0 bg-current ${className}`}
    />
  )
}
