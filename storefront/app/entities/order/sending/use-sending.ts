import { useQuery, useQueryClient, type UseQueryResult } from "@tanstack/react-query"
import type { OwnOrder } from "#contract/account"
import type { Channel } from "#contract/checkout"
import type { ChatOrder, OrderLine } from "#contract/order"
import { orderMessage, type OrderSummary } from "#contract/order-message"
import { chatOrderQuery, orderToken } from "~/entities/order/chat-order"
import { ORDER_FIELD } from "~/entities/order/send-form"
import { accountQuery, useAccount } from "~/entities/session/account"
import { browserApi, statusOf, timeoutSignal } from "~/lib/api"
import type { AwaitedText } from "~/lib/clipboard"
import { useStoredValue, type StoredValue } from "~/lib/stored-value"
import { nextRequest, NO_PROGRESS, unansweredRequest, type Progress } from "./progress"
import { recordingQuery } from "./record"
import type { OrderContents, OrderRequest } from "./request"
import { outcomeFor, stageOf, type EarlierOrder, type Outcome, type Stage } from "./stage"

type Summary = Omit<OrderSummary, "items"> & { items: OrderLine[] }

/** The order that a page shows. */
export interface ShownOrder {
  store: StoredValue<Progress>
  /** As the shop is asked for it. */
  contents: OrderContents
  /** As the message tells it. */
  summary: Summary
  /** Whether the page already knows that the shop can't be reached. */
  offline: boolean
  /** An order of the same goods that `store` doesn't hold, as after signing out and in. */
  known: EarlierOrder | undefined
}

export interface Press {
  request: OrderRequest
  /** A promise while the shop is asked. A refusal makes it `null`. */
  message: AwaitedText
}

export interface Sending {
  stage: Stage
  earlier: (EarlierOrder & Outcome) | undefined
  /** Once the order is recorded, this has the shop's own figures. */
  summary: Summary
  unreachable: boolean
  /** Starts to record the order, once. It returns at once: a browser lets only a tap copy or open. */
  press: (channel: Channel) => Press
  askAgain: () => void
}

const FOLLOW = { staleTime: 0, refetchInterval: 20_000 }

/** Well within the second for which the strictest browser still counts a tap as the cause. */
const LONGEST_LOOK_MS = 500

export function useSending({ store, contents, offline, known, ...shown }: ShownOrder): Sending {
  const client = useQueryClient()
  const isCustomer = useAccount().account?.role === "customer"
  const stored = useStoredValue(store) ?? NO_PROGRESS
  const unanswered = unansweredRequest(stored)
  // An earlier press is sent again only once it is known that nobody else has signed in since.
  const { isPending } = useQuery({ ...accountQuery, enabled: unanswered !== null })
  const recording = useQuery({ ...recordingQuery(store, unanswered), enabled: !isPending })

  const { recorded } = stored
  const last: EarlierOrder | undefined = recorded
    ? {
        number: recorded.number,
        token: orderToken(recorded),
        items: recorded.request.items,
        replaceable: (recorded.in_account ?? isCustomer) === isCustomer,
      }
    : known
  const lastQuery = { ...chatOrderQuery(last?.token ?? ""), ...FOLLOW }
  const { data: held, error } = useQuery({ ...lastQuery, enabled: Boolean(last?.token) })
  const isGone = statusOf(error) === 404
  const standing = held ?? { status: "new", paid: 0, parcel_state: null, items: [] }

  const progress = isGone ? { ...stored, recorded: null } : stored
  const stage = stageOf(progress, contents, { ...standing, failed: recording.errorUpdateCount > 0 })
  const isRecorded = stage.name === "recorded"
  const unreachable = !isRecorded && (offline || stage.name === "unanswered")
  const earlier =
    last && !isGone && !isRecorded
      ? { ...last, ...outcomeFor(last, standing, unreachable) }
      : undefined

  const summaryWith = (order?: ChatOrder): Summary =>
    isRecorded
      ? { ...shown.summary, ...order, recorded: stage.order, insteadOf: stage.order.replaced }
      : { ...shown.summary, insteadOf: earlier?.fate === "told" ? earlier.number : undefined }
  const summary = summaryWith(held)

  function press(channel: Channel): Press {
    const message = orderMessage(summary)
    if (isRecorded) {
      // Staff may have changed it since it was last read.
      const fresh = orAfterLook(
        client.fetchQuery(lastQuery).catch(() => held),
        held,
      )
      return {
        request: stage.order.request,
        message: fresh.then((order) => orderMessage(summaryWith(order))),
      }
    }

    const replaces = (earlier?.replaceable && earlier.token) || undefined
    const request = nextRequest(store.get(), contents, channel, replaces)
    store.set({ ...store.get(), attempt: { request, refused: false } })
    if (unreachable) return { request, message }

    const numbered = client.fetchQuery(recordingQuery(store, request)).then(
      (result) => result?.message ?? null,
      () => {
        // A form's post that hangs is given up together with the page's own request.
        if (channel !== "copy") window.stop()
        return message
      },
    )
    return { request, message: numbered }
  }

  const askAgain = (): void => void (unanswered && recording.refetch())
  return { stage, earlier, summary, unreachable, press, askAgain }
}

function orAfterLook<Value>(answer: Promise<Value>, otherwise: Value): Promise<Value> {
  const look = new Promise<Value>((resolve) => setTimeout(resolve, LONGEST_LOOK_MS, otherwise))
  return Promise.race([answer, look])
}

export function fillForm(form: HTMLFormElement, { request }: Press): void {
  const field = form.elements.namedItem(ORDER_FIELD) as HTMLInputElement
  field.value = JSON.stringify(request)
}

/**
 * A post that fails would replace the page with the browser's error page, so this looks first. A
 * shop that is only slow gets the benefit of the doubt.
 */
export async function postToWhatsApp(
  form: HTMLFormElement,
  press: Sending["press"],
): Promise<void> {
  const health = fetch("/health", { cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  )
  const isUp = await orAfterLook(health, true)
  fillForm(form, press("whatsapp"))
  if (isUp) form.submit()
}

const RECENT_ORDERS = 10

/** The latest orders of a customer who is signed in. */
export function useOwnOrders(wanted: boolean): UseQueryResult<OwnOrder[]> {
  const { account } = useAccount()
  return useQuery({
    queryKey: ["recent-orders", account?.id],
    async queryFn() {
      const query = { limit: RECENT_ORDERS }
      return (await browserApi("GET /store/account/orders", { query, signal: timeoutSignal() }))
        .orders
    },
    enabled: wanted && account?.role === "customer",
    staleTime: 0,
    retry: false,
  })
}
