import { useQuery } from "@tanstack/react-query"
import { useEffect } from "react"
import { t } from "#contract/language"
import { storedCart } from "~/entities/cart/cart"
import { chatOrderQuery, orderPath, orderToken } from "~/entities/order/chat-order"
import { storedProgress } from "~/entities/order/sending/progress"
import { useStoredValue } from "~/lib/stored-value"
import { showToast } from "~/ui/toast"
import { closeOrder } from "./use-checkout"

/** Once the shop has confirmed the cart's order, its message was sent, whether or not the shopper says so. */
export function CloseAcceptedOrder(): null {
  const progress = useStoredValue(storedProgress())
  // A later press has still to learn what became of it.
  const recorded = progress?.attempt ? null : progress?.recorded
  const token = recorded ? orderToken(recorded) : ""
  const { data: order } = useQuery({
    ...chatOrderQuery(token),
    enabled: token !== "",
    staleTime: 0,
  })
  const isAccepted = order && order.status !== "new" && order.status !== "cancelled"

  useEffect(() => {
    if (!recorded || !isAccepted) return
    // A line that was taken out and added again is for another order.
    const items = recorded.request.items.filter(({ variant_id }) =>
      storedCart
        .get()
        .some((line) => line.variant_id === variant_id && line.ordered_as === recorded.number),
    )
    if (items.length === 0) return
    closeOrder(items)
    showToast({
      title: t("The shop has accepted order {name}", { name: `#${recorded.number}` }),
      description: t("Its items have left your cart."),
      link: { to: orderPath(token), label: t("View") },
    })
  }, [recorded, isAccepted, token])
  return null
}
