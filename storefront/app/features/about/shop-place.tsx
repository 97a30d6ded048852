import { Clock, MapPin, Phone } from "lucide-react"
import type { ReactNode } from "react"
import { whatsappLink } from "#contract/chat-links"
import { t } from "#contract/language"
import { MapLink, Term } from "~/entities/shop/delivery-terms"
import { Promises } from "~/entities/shop/promises"
import { useShop } from "~/entities/shop/shop"
import { BrandIcon } from "~/ui/brand-icon"
import { buttonClass } from "~/ui/button"

/** Where the shop is, when it is open, and how to reach it. */
export function ShopPlace(): ReactNode {
  const { contacts, opening_hours } = useShop()
  const { address, phone, whatsapp } = contacts
  return (
    <div className="mt-5 grid grid-cols-1 gap-5 text-sm">
      <ul className="space-y-4 rounded-lg bg-surface p-4 empty:hidden">
        {address && (
          <Term icon={MapPin} name={t("Address")} text={address}>
            <MapLink />
          </Term>
        )}
        {opening_hours && <Term icon={Clock} name={t("Opening hours")} text={opening_hours} />}
      </ul>
      <Promises className="grid grid-cols-1 gap-2" />
      <div className="flex flex-wrap gap-2 *:grow">
        {whatsapp && (
          <a
            href={whatsappLink(whatsapp)}
            target="_blank"
            rel="noreferrer"
            className={buttonClass({})}
          >
            <BrandIcon name="whatsapp" />
            {t("Write on WhatsApp")}
          </a>
        )}
        {phone && (
          <a href={`tel:${phone}`} className={buttonClass({ variant: "outline" })}>
            <Phone className="size-4" />
            {t("Call Us")}
          </a>
        )}
      </div>
    </div>
  )
}
