import { Banknote, Clock, MapPin, Truck, type LucideIcon } from "lucide-react"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { useShop } from "./shop"

const NO_DELIVERY_TERMS = /* i18n */ "You agree on the address and the day in the chat."
const NO_PAYMENT_TERMS = /* i18n */ "Nothing is paid on this site. The shop tells you how to pay."

/** How the order reaches the shopper and how it is paid, in the shop's own words. */
export function DeliveryTerms({ pickup }: { pickup: boolean }): ReactNode {
  const { contacts, opening_hours, delivery_terms, payment_terms } = useShop()
  return (
    <ul className="space-y-3 text-sm">
      {pickup && (
        <Term icon={MapPin} name={t("Pick up from")} text={contacts.address ?? t("The shop")}>
          <MapLink />
        </Term>
      )}
      {pickup && opening_hours && (
        <Term icon={Clock} name={t("Opening hours")} text={opening_hours} />
      )}
      {!pickup && (
        <Term icon={Truck} name={t("Delivery")} text={delivery_terms ?? t(NO_DELIVERY_TERMS)} />
      )}
      <Term icon={Banknote} name={t("Payment")} text={payment_terms ?? t(NO_PAYMENT_TERMS)} />
    </ul>
  )
}

export function MapLink(): ReactNode {
  const { map_url } = useShop()
  if (!map_url) return null
  return (
    <a
      href={map_url}
      target="_blank"
      rel="noreferrer"
      className="-mb-2 flex min-h-11 w-fit items-center font-medium text-accent underline underline-offset-4"
    >
      {t("Open the map")}
    </a>
  )
}

interface TermProps {
  icon: LucideIcon
  name: string
  text: string
  children?: ReactNode
}

export function Term({ icon: Icon, name, text, children }: TermProps): ReactNode {
  return (
    <li className="flex gap-3">
      <Icon strokeWidth={1.5} className="size-5 shrink-0 text-muted" />
      <div className="min-w-0">
        <p className="font-medium">{name}</p>
        <p dir="auto" className="whitespace-pre-line text-muted">
          {text}
        </p>
        {children}
      </div>
    </li>
  )
}
