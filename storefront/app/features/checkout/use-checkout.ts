import type { Channel } from "#contract/checkout"
import { orderMessage } from "#contract/order-message"
import { useQueryClient } from "@tanstack/react-query"
import type { LiveCart } from "~/features/cart/use-checked-cart"
import type { AwaitedText } from "~/lib/clipboard"
import type { OrderRequest } from "./order-request"
import { nextRequest } from "./progress"
import { recordingQuery } from "./recording-query"
import type { Preferences } from "./stored-preferences"
import { storedProgress } from "./stored-progress"
import { useOrderDraft, type ShownOrder } from "./use-order-draft"
import { useProgress, type DraftProgress } from "./use-progress"

export interface Press {
  request: OrderRequest
  /** A promise while the shop is asked for the order's number. A refusal makes it `null`. */
  message: AwaitedText
}

export interface Checkout extends ShownOrder, DraftProgress {
  unreachable: boolean
  /** Has the order recorded, unless it is. Returns within the gesture, for the caller to go on in. */
  press: (channel: Channel, onUnreachable?: () => void) => Press
}

export function useCheckout(cart: LiveCart, preferences: Preferences): Checkout {
  const client = useQueryClient()
  const { draft, summary: unnumbered, phoneError } = useOrderDraft(cart, preferences)
  const progress = useProgress(draft)
  const { recorded } = progress
  const summary = { ...unnumbered, recorded: recorded ?? undefined }
  const unreachable =
    !recorded && (cart.check === "unreachable" || progress.unanswered === "failed")

  function press(channel: Channel, onUnreachable?: () => void): Press {
    const message = orderMessage(summary)
    if (recorded) return { request: recorded.request, message }

    const request = nextRequest(storedProgress.get(), draft, channel)
    storedProgress.set({ ...storedProgress.get(), attempt: { request, refused: false } })
    if (unreachable) return { request, message }

    const numbered = client.fetchQuery(recordingQuery(request)).then(
      (result) => result?.message ?? null,
      () => {
        onUnreachable?.()
        return message
      },
    )
    return { request, message: numbered }
  }

  return { ...progress, draft, summary, phoneError, unreachable, press }
}
