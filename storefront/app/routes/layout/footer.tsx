import type { ReactNode } from "react"
import { Link } from "react-router"
import { profileLinks } from "#contract/chat-links"
import { INFO_TITLES } from "#contract/info-pages"
import { t } from "#contract/language"
import type { Contacts } from "#contract/shop"
import { BRAND_PICKER_PATH, categoryPath, infoPath } from "~/entities/shop/addresses"
import { Logo } from "~/entities/shop/logo"
import { useShop } from "~/entities/shop/shop"
import { BrandIcon } from "~/ui/brand-icon"
import { Container } from "~/ui/page"

const QUICK_LINKS = [
  { to: "/", label: /* i18n */ "Home" },
  { to: BRAND_PICKER_PATH, label: /* i18n */ "Phones" },
  { to: categoryPath("cover"), label: /* i18n */ "Covers" },
  { to: categoryPath("headphone"), label: /* i18n */ "Headphones" },
]

const ROW = "block py-3 text-muted md:py-1.5"
const LINK = `${ROW} hover:text-ink hover:underline`

export function Footer(): ReactNode {
  const { name, contacts, opening_hours, map_url, pages } = useShop()
  const written = pages.map((page) => ({ to: infoPath(page), label: INFO_TITLES[page] }))
  const details = [
    { text: contacts.email, href: `mailto:${contacts.email}` },
    { text: contacts.phone, href: `tel:${contacts.phone}` },
    { text: contacts.address, href: map_url },
    { text: opening_hours },
  ].filter(({ text }) => text)

  return (
    <footer className="mt-16 bg-surface text-sm [contain-intrinsic-size:32rem] max-md:[content-visibility:auto]">
      <Container className="grid grid-cols-3 gap-x-6 gap-y-8 pt-10 pb-24 md:grid-cols-4 md:py-14">
        <div className="col-span-3 md:col-span-2">
          <Logo />
          <p className="mt-1 max-w-xs text-muted">
            {t("Phones and accessories. Choose here, then confirm your order with us in a chat.")}
          </p>
          <SocialLinks contacts={contacts} />
        </div>
        <nav aria-label={t("Quick Links")}>
          <h2 className="mb-1 font-semibold">{t("Quick Links")}</h2>
          {[...QUICK_LINKS, ...written].map(({ to, label }) => (
            <Link key={to} to={to} className={LINK}>
              {t(label)}
            </Link>
          ))}
        </nav>
        {details.length > 0 && (
          <div className="max-md:col-span-2">
            <h2 className="mb-1 font-semibold">{t("Contact")}</h2>
            {details.map(({ text, href }, index) =>
              href ? (
                <a key={index} href={href} dir="auto" className={LINK}>
                  {text}
                </a>
              ) : (
                <p key={index} dir="auto" className={ROW}>
                  {text}
                </p>
              ),
            )}
          </div>
        )}
        <p className="col-span-full border-t border-line pt-6 text-xs text-muted">
          © <span suppressHydrationWarning>{new Date().getFullYear()}</span> <bdi>{name}</bdi>
          {t(".")} {t("All rights reserved.")}
        </p>
      </Container>
    </footer>
  )
}

const APPS = [
  ["whatsapp", /* i18n */ "WhatsApp"],
  ["instagram", /* i18n */ "Instagram"],
  ["tiktok", /* i18n */ "TikTok"],
  ["facebook", /* i18n */ "Facebook"],
] as const

function SocialLinks({ contacts }: { contacts: Contacts }): ReactNode {
  const links = profileLinks(contacts)
  return (
    <div className="mt-4 flex gap-2">
      {APPS.map(([app, title]) => {
        const href = links[app]
        if (!href) return null
        return (
          <a
            key={app}
            href={href}
            target="_blank"
            rel="noreferrer"
            aria-label={t(title)}
            className="grid size-11 place-items-center rounded-full bg-white transition-colors hover:text-accent"
          >
            <BrandIcon name={app} />
          </a>
        )
      })}
    </div>
  )
}
