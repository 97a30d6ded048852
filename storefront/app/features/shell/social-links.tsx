import { profileLinks } from "#contract/chat-links"
import type { Contacts } from "#contract/shop"
import type { ReactNode } from "react"
import { siFacebook, siInstagram, siTiktok, siWhatsapp } from "simple-icons"
import { BrandIcon } from "~/ui/brand-icon"

const APPS = [
  ["whatsapp", siWhatsapp],
  ["instagram", siInstagram],
  ["tiktok", siTiktok],
  ["facebook", siFacebook],
] as const

export function SocialLinks({ contacts }: { contacts: Contacts }): ReactNode {
  const links = profileLinks(contacts)
  return (
    <div className="mt-4 flex gap-2">
      {APPS.map(([app, icon]) => {
        const href = links[app]
        if (!href) return null
        return (
          <a
            key={app}
            href={href}
            target="_blank"
            rel="noreferrer"
            aria-label={icon.title}
            className="grid size-11 place-items-center rounded-full bg-white transition-colors hover:text-accent"
          >
            <BrandIcon icon={icon} />
          </a>
        )
      })}
    </div>
  )
}
