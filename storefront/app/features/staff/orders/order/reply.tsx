import { whatsappLink } from "#contract/chat-links"
import type { DeskOrder } from "#contract/desk"
import type { ReactNode } from "react"
import { siWhatsapp } from "simple-icons"
import { useAccount } from "~/features/account/session/use-account"
import { CopyButton } from "~/features/orders/copy-button"
import { BrandIcon } from "~/ui/brand-icon"
import { buttonClass, ButtonLink } from "~/ui/button"
import { Panel } from "~/ui/panel"
import { TextToCopy } from "../../text-to-copy"

/** `alone` when the order has no step left, and the reply is all there is to do. */
export function ReplyButton({ order, alone }: { order: DeskOrder; alone: boolean }): ReactNode {
  const { customer, source, reply } = order
  const look = alone
    ? ({ variant: "primary", size: "large", className: "grow" } as const)
    : ({ variant: "outline" } as const)

  // The other apps take no text in a link, and the customer is waiting there.
  if (source === "instagram" || source === "tiktok") {
    return (
      <CopyButton text={reply} aria-label="Copy reply" {...look}>
        Reply
      </CopyButton>
    )
  }
  return (
    <a
      // Without a number, WhatsApp asks which chat it is for.
      href={whatsappLink(customer.phone ?? "", reply)}
      target="_blank"
      rel="noreferrer"
      aria-label="Reply on WhatsApp"
      className={buttonClass(look)}
    >
      <BrandIcon icon={siWhatsapp} className="size-4" />
      Reply
    </a>
  )
}

export function ReplyPanel({ order }: { order: DeskOrder }): ReactNode {
  const isOwner = useAccount().account?.role === "owner"
  return (
    <Panel title="Ready reply">
      <TextToCopy text={order.reply} action="Copy">
        {isOwner && (
          <ButtonLink to="/staff/settings?open=replies" variant="ghost" size="compact">
            Reword in Settings
          </ButtonLink>
        )}
      </TextToCopy>
    </Panel>
  )
}
