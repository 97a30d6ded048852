import type { ChatOrder } from "#contract/order"
import type { ReactNode } from "react"
import { useShop } from "~/features/shop/use-shop"
import { formatShopTime } from "./shop-time"
import { statusWords } from "./status-words"

/** Takes the place of the page's heading and status on paper. */
export function ReceiptHead({ order }: { order: ChatOrder }): ReactNode {
  const { name, contacts } = useShop()
  const { address, phone, whatsapp, email } = contacts
  const step = statusWords(order.status, order.pickup).step
  const at = order.history[order.history.length - 1]?.at
  return (
    <div className="mb-6 hidden grid-cols-2 gap-6 text-sm print:grid">
      <div>
        <p className="mb-1 text-2xl font-bold tracking-tight">
          <bdi>{name}</bdi>
        </p>
        <Lines texts={[address, phone, whatsapp && `WhatsApp ${whatsapp}`, email]} />
      </div>
      <div className="text-end">
        <p className="mb-1 text-2xl font-semibold tracking-tight">Receipt #{order.number}</p>
        <Lines
          texts={[
            at ? `${step} ${formatShopTime(at)}` : step,
            order.courier && `Courier: ${order.courier}`,
            order.tracking_number && `Tracking: ${order.tracking_number}`,
          ]}
        />
      </div>
    </div>
  )
}

function Lines({ texts }: { texts: (string | null)[] }): ReactNode {
  return texts.filter(Boolean).map((text) => (
    <p key={text}>
      <bdi>{text}</bdi>
    </p>
  ))
}
