import { INFO_TITLES } from "#contract/info-pages"
import { formatRupees } from "#contract/money"
import { Banknote, Store, Truck, type LucideIcon } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { infoPath } from "~/features/shop/addresses"
import { useShop } from "~/features/shop/use-shop"

export function BuyingTerms(): ReactNode {
  const shop = useShop()
  const delivery = shop.delivery_charge
    ? `Delivery ${formatRupees(shop.delivery_charge)}`
    : "Free delivery"
  return (
    <ul className="grid gap-4 rounded-lg bg-surface p-4 text-sm">
      <Term icon={Truck} title={delivery} detail={shop.delivery_terms} />
      <Term icon={Banknote} title="No online payment" detail={shop.payment_terms} />
      {shop.pickup && <Term icon={Store} title="Free pickup" detail={shop.contacts.address} />}
      {shop.pages.length > 0 && (
        <li className="-my-3 flex flex-wrap gap-x-5 ps-8">
          {shop.pages.map((page) => (
            <Link
              key={page}
              to={infoPath(page)}
              className="py-3 font-medium text-accent hover:underline"
            >
              {INFO_TITLES[page]}
            </Link>
          ))}
        </li>
      )}
    </ul>
  )
}

interface TermProps {
  icon: LucideIcon
  title: string
  detail: string | null
}

function Term({ icon: Icon, title, detail }: TermProps): ReactNode {
  return (
    <li className="flex min-w-0 gap-3">
      <Icon strokeWidth={1.5} className="size-5 shrink-0" />
      <div className="min-w-0">
        <p className="font-semibold">{title}</p>
        {detail && (
          <p dir="auto" className="whitespace-pre-line text-muted">
            {detail}
          </p>
        )}
      </div>
    </li>
  )
}
