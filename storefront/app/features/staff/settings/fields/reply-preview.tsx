import { fillReply } from "#contract/order-replies"
import type { ReactNode } from "react"
import { useSite } from "~/lib/site"

export function ReplyPreview({ wording }: { wording: string }): ReactNode {
  const reply = fillReply(wording, {
    customer: { name: "Ayesha" },
    number: 1042,
    total: 45_250,
    balance: 40_250,
    courier: "TCS",
    tracking_number: "7712345678",
    url: `${useSite().publicUrl}/orders/…`,
  })
  return (
    <figure>
      <figcaption className="text-sm font-medium">Preview</figcaption>
      {/* Each line takes its own direction, as in WhatsApp. */}
      <p className="mt-1.5 rounded-lg rounded-se-sm bg-success-soft px-3.5 py-2.5 text-sm whitespace-pre-wrap [unicode-bidi:plaintext]">
        {reply}
      </p>
    </figure>
  )
}
