import type { ReactNode } from "react"
import { useShop } from "~/features/shop/use-shop"
import { buttonClass } from "~/ui/button"

/** For a shop that is in none of the chat apps. */
export function OtherContacts({ message }: { message: string }): ReactNode {
  const { phone, email } = useShop().contacts
  const className = buttonClass({ variant: "outline", className: "w-full break-all" })
  return (
    <>
      <p className="text-sm text-muted">
        This shop has no chat contact yet. Send the message wherever you usually reach it.
      </p>
      {phone && (
        <a href={`tel:${phone}`} className={className}>
          Call {phone}
        </a>
      )}
      {email && (
        <a href={`mailto:${email}?body=${encodeURIComponent(message)}`} className={className}>
          Write to {email}
        </a>
      )}
    </>
  )
}
