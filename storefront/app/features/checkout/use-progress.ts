import type { OrderStatus } from "#contract/order"
import { useQuery } from "@tanstack/react-query"
import { accountQuery } from "~/features/account/session/account-query"
import { chatOrderQuery } from "~/features/orders/chat-order"
import { statusOf } from "~/lib/api"
import { useStoredValue } from "~/lib/stored-value"
import { isSameOrder, type OrderDraft, type OrderRequest } from "./order-request"
import { NO_PROGRESS, orderToken, unansweredRequest, type RecordedOrder } from "./progress"
import { recordingQuery } from "./recording-query"
import { storedProgress } from "./stored-progress"

export interface EarlierOrder extends RecordedOrder {
  status: OrderStatus
  paid: number
}

/** The stored progress, as it bears on the order that is on the page. */
export interface DraftProgress {
  /** This very order, which further presses reuse. */
  recorded: RecordedOrder | null
  /** An order that the page has moved on from, or that the shop has. */
  earlier: EarlierOrder | null
  refused: OrderRequest | null
  /** Where a press for this order stands, while the shop hasn't answered it. */
  unanswered: "waiting" | "failed" | null
  askAgain: () => void
}

export function useProgress(draft: OrderDraft): DraftProgress {
  const progress = useStoredValue(storedProgress) ?? NO_PROGRESS
  const request = unansweredRequest(progress)
  // An earlier press is sent again only once it is known that nobody else has signed in since.
  const { isPending } = useQuery({ ...accountQuery, enabled: request !== null })
  const recording = useQuery({ ...recordingQuery(request), enabled: !isPending })
  const last = useLastOrder(progress.recorded)

  const reusable = last?.status === "new" && isSameOrder(last.request, draft)
  const pressed = request !== null && isSameOrder(request, draft)
  return {
    recorded: reusable ? last : null,
    earlier: reusable ? null : last,
    refused: progress.attempt?.refused ? progress.attempt.request : null,
    unanswered: pressed ? (recording.errorUpdateCount > 0 ? "failed" : "waiting") : null,
    askAgain: () => void (request && recording.refetch()),
  }
}

/** Taken to be still new until the shop says otherwise. */
function useLastOrder(recorded: RecordedOrder | null): EarlierOrder | null {
  const { data, error } = useQuery({
    ...chatOrderQuery(recorded ? orderToken(recorded) : ""),
    enabled: recorded !== null,
    staleTime: 0,
  })
  if (!recorded || statusOf(error) === 404) return null
  return { ...recorded, status: data?.status ?? "new", paid: data?.paid ?? 0 }
}
