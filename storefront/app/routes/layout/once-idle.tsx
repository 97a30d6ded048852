import type { ReactNode } from "react"
import { useLocation } from "react-router"
import { storedCart } from "~/entities/cart/cart"
import { useStoredValue } from "~/lib/stored-value"
import { useLazyModule } from "~/lib/use-lazy-module"
import { Overlays } from "~/ui/overlays"

/** What any page has, and no first screen needs. */
export function OnceIdle(): ReactNode {
  const isOrdered = useStoredValue(storedCart)?.some(({ ordered_as }) => ordered_as)
  // The checkout says itself what has become of the order, and must not empty under a thumb.
  const atCheckout = useLocation().pathname.startsWith("/checkout")
  return (
    <>
      <Overlays />
      {isOrdered && !atCheckout && <AcceptedOrder />}
    </>
  )
}

const load = (): Promise<typeof import("~/features/checkout/accepted-order")> =>
  import("~/features/checkout/accepted-order")

function AcceptedOrder(): ReactNode {
  const accepted = useLazyModule(load, false)
  return accepted && <accepted.CloseAcceptedOrder />
}
