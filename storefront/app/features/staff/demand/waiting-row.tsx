import { whatsappLink } from "#contract/chat-links"
import type { StockAlert } from "#contract/demand"
import { formatRupees } from "#contract/money"
import type { ReactNode } from "react"
import { siWhatsapp } from "simple-icons"
import { formatShopDay } from "~/features/orders/shop-time"
import { productPath } from "~/features/shop/addresses"
import { useShop } from "~/features/shop/use-shop"
import { useSite } from "~/lib/site"
import { BrandIcon } from "~/ui/brand-icon"
import { Button, buttonClass } from "~/ui/button"
import { localPhone } from "../orders/words"
import { ALERTS_KEY, useRemoval } from "./use-demand"

export function WaitingRow({ alert }: { alert: StockAlert }): ReactNode {
  const { id, variant_id, name, phone, at, back } = alert
  const shop = useShop()
  const { publicUrl } = useSite()
  const removal = useRemoval(ALERTS_KEY, id)
  const removing = back ? "Done" : "Remove"
  const message =
    back &&
    `Hello from ${shop.name}. You asked us to tell you when ${name} is back. ` +
      `It is in stock now, for ${formatRupees(back.price)}:\n` +
      `${publicUrl}${productPath(back.handle, variant_id)}`

  return (
    <li className="flex items-center gap-1 py-2 text-sm">
      <p className="min-w-0 grow">
        <bdi className="block font-medium tabular-nums">{localPhone(phone)}</bdi>{" "}
        <span className="text-xs text-muted">{`Since ${formatShopDay(at)}`}</span>
      </p>
      {message && (
        <a
          href={whatsappLink(phone, message)}
          target="_blank"
          rel="noreferrer"
          aria-label={`Tell ${phone} on WhatsApp`}
          className={buttonClass({ variant: "soft", size: "compact", className: "px-3" })}
        >
          <BrandIcon icon={siWhatsapp} className="size-4" />
          Tell
        </a>
      )}
      <Button
        variant="ghost"
        size="compact"
        aria-label={`${removing}: ${phone}`}
        disabled={removal.isPending}
        onClick={() => removal.mutate()}
        className="-me-2"
      >
        {removing}
      </Button>
    </li>
  )
}
