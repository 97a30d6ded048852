import type { Attempt, DeskOrder } from "#contract/desk"
import { useQuery, useQueryClient } from "@tanstack/react-query"
import { useEffect, useEffectEvent, useRef, useState } from "react"
import { v4 as uuid } from "uuid"
import { useSessionApi } from "~/features/account/session/use-session-api"
import { statusOf } from "~/lib/api"
import { showToast } from "~/ui/toast"
import { refreshShop } from "../refresh-shop"
import { useTabDraft } from "../use-tab-draft"
import { DESK_API } from "./addresses"
import { DESK_KEY, orderKey } from "./desk-queries"

/** Posts to the desk's API, where every write answers with the order. */
export type Post = (path: string, body: object) => Promise<DeskOrder>

interface WriteOptions {
  /** Tells this form from all others in the tab. */
  name: string
  /** Each press has a key of its own. */
  send: (post: Post, key: string) => Promise<DeskOrder>
  /** What is sent, as in `The payment of Rs. 5,000`. */
  what: string
  /** The toast when it is done. */
  done: string
  draft?: { discard: () => void }
  onConflict?: () => void
  onDone?: (order: DeskOrder) => void
  /** Instead of `onDone`, when the form has been closed since the press. */
  onDoneEarlier?: () => void
}

/** A form's last press, which the tab remembers until the form has shown what became of it. */
export interface LastPress {
  key: string
  what: string
  fate: "sending" | "unknown" | "saved" | "unsaved"
  /** Why the shop said no. */
  reason?: string
  order?: Pick<DeskOrder, "id" | "number">
}

export interface OrderWrite {
  send: () => void
  /** The form takes nothing more until it knows what became of its last press. */
  busy: boolean
  /** Unless its answer came to the open form. */
  last: LastPress | undefined
  /** Why the shop said no, in its words. */
  refusal: string | undefined
  dismiss: () => void
}

/** The keys whose answers this page is still waiting for. A reload waits for none. */
const awaited = new Set<string>()

/** Any other failure may have met a second try, after a first that was stored. */
const REFUSALS = [400, 404, 409]

const ASK_AGAIN_MS = 2000

export function useOrderWrite(options: WriteOptions): OrderWrite {
  const { name, send, what, done, draft, onConflict, onDone, onDoneEarlier } = options
  const api = useSessionApi()
  const client = useQueryClient()
  const kept = useTabDraft<LastPress>(`${name}.press`, { key: "", what, fate: "unsaved" })
  const [refusal, setRefusal] = useState<string>()
  const [ownKey, setOwnKey] = useState<string>()
  const isOpen = useIsOpen()

  const { key, fate } = kept.values
  const isUnknown = fate === "unknown" || (fate === "sending" && !awaited.has(key))
  const busy = isUnknown || fate === "sending"

  function saved(order: DeskOrder, press: string, isOwn: boolean): void {
    client.setQueryData(orderKey(order.id), { order })
    void client.invalidateQueries({ queryKey: [DESK_KEY] })
    void refreshShop(client)
    draft?.discard()
    if (isOwn) {
      kept.discard()
      showToast({ title: done })
      onDone?.(order)
    } else {
      onDoneEarlier?.()
      kept.change({
        fate: "saved",
        reason: undefined,
        order: { id: order.id, number: order.number },
      })
      if (!isOpen()) showToast({ title: `${press} was saved` })
    }
  }

  function refused(error: Error): void {
    void client.invalidateQueries({ queryKey: [DESK_KEY] })
    if (statusOf(error) === 409) onConflict?.()
    if (isOpen()) {
      kept.discard()
      setRefusal(error.message)
    } else {
      kept.change({ fate: "unsaved", reason: error.message })
      showToast({ tone: "error", title: `${what} was not saved`, description: error.message })
    }
  }

  async function press(): Promise<void> {
    const key = uuid()
    const post: Post = async (path, body) =>
      (await api<{ order: DeskOrder }>(path, { method: "POST", body })).order
    awaited.add(key)
    setOwnKey(key)
    setRefusal(undefined)
    kept.change({ key, what, fate: "sending", reason: undefined, order: undefined })
    await send(post, key).then(
      (order) => saved(order, what, isOpen()),
      (error: Error) => {
        const status = statusOf(error) ?? 500
        if (REFUSALS.includes(status)) return refused(error)
        kept.change({ fate: "unknown", reason: status < 500 ? error.message : undefined })
        void client.invalidateQueries({ queryKey: [DESK_KEY] })
        if (!isOpen()) warnOfNoAnswer(what)
      },
    )
    awaited.delete(key)
  }

  const { data: found } = useQuery({
    queryKey: ["attempt", key],
    queryFn: () => api<Attempt>(`${DESK_API}/attempts/${key}`, { method: "POST" }),
    enabled: isUnknown,
    retry: true,
    retryDelay: ASK_AGAIN_MS,
  })
  const settle = useEffectEvent(({ order }: Attempt) => {
    if (order) saved(order, kept.values.what, key === ownKey)
    else kept.change({ fate: "unsaved" })
  })
  useEffect(() => {
    if (found && isUnknown) settle(found)
  }, [found, isUnknown])

  const leave = useEffectEvent(() => void (isUnknown && warnOfNoAnswer(kept.values.what)))
  useEffect(() => () => leave(), [])

  const isTold = kept.touched && !(fate === "sending" && key === ownKey)
  return {
    send: () => void (busy || press()),
    busy,
    last: isTold ? { ...kept.values, ...(isUnknown && { fate: "unknown" }) } : undefined,
    refusal,
    dismiss() {
      setRefusal(undefined)
      if (!busy) kept.discard()
    },
  }
}

function warnOfNoAnswer(what: string): void {
  showToast({ tone: "error", title: "No answer came", description: `${what} may have been saved.` })
}

function useIsOpen(): () => boolean {
  const isOpen = useRef(false)
  useEffect(() => {
    isOpen.current = true
    return () => void (isOpen.current = false)
  }, [])
  return () => isOpen.current
}
