import { hasOwnNumber } from "#contract/demo"
import { useId, useState, type ReactNode } from "react"
import { useAccount } from "~/features/account/session/use-account"
import { useShop } from "~/features/shop/use-shop"
import { RemoveDemoSheet } from "./remove-demo-sheet"
import { Step } from "./step"
import { useDemo } from "./use-demo"

/** Stays until all three steps are taken, in whichever order. */
export function FirstRun(): ReactNode {
  const { contacts, demo } = useShop()
  const isOwner = useAccount().account?.role === "owner"
  const ownProducts = useDemo().data?.demo.own_products
  const [removing, setRemoving] = useState(false)
  const titleId = useId()
  if (hasOwnNumber(contacts) && !demo && ownProducts !== 0) return null

  return (
    <section
      aria-labelledby={titleId}
      className="mb-1 rounded-lg bg-accent-soft px-4 pt-3.5 pb-1.5 md:mb-3 md:px-6"
    >
      <p id={titleId} className="font-semibold">
        Set up your shop
      </p>
      <p className="text-xs text-muted">Only staff see this.</p>
      <div className="mt-1 grid gap-x-10 lg:grid-cols-3">
        <Step
          title="Add your WhatsApp number"
          done={hasOwnNumber(contacts)}
          take={isOwner ? "/staff/settings?open=contacts" : undefined}
        />
        <Step
          title="Put your first product on sale"
          done={Boolean(ownProducts)}
          take="/staff/products?add"
        />
        <Step
          title="Remove the demo"
          done={!demo}
          take={isOwner ? () => setRemoving(true) : undefined}
        />
      </div>
      {removing && <RemoveDemoSheet onClose={() => setRemoving(false)} />}
    </section>
  )
}
