import { useQuery, useQueryClient } from "@tanstack/react-query"
import { useEffect, useEffectEvent, useState } from "react"
import type { FieldValues } from "react-hook-form"
import { v4 as uuid } from "uuid"
import type { Attempt, DeskOrder } from "#contract/desk"
import { useSessionApi } from "~/entities/session/api"
import { statusOf, type Api } from "~/lib/api"
import { useSchemaForm, type SchemaForm, type SchemaFormOptions } from "~/lib/form"
import { useDraft, type Draft } from "~/staff/drafts"
import { refreshShop, useIsOpen } from "~/staff/queries"
import { showToast } from "~/ui/toast"
import { DESK_KEY, orderKey } from "./queries"

interface WriteOptions<Values extends FieldValues> extends Pick<
  SchemaFormOptions<Values>,
  "schema" | "body"
> {
  /** Tells this form from all others in the tab. */
  name: string
  /** Each press has a key of its own. */
  send: (api: Api, key: string) => Promise<{ order: DeskOrder }>
  /** What is sent, as in `The payment of Rs. 5,000`. */
  what: string
  /** The toast when it is done. */
  done: string
  draft?: Draft<Values>
  onConflict?: () => void
  onDone?: (order: DeskOrder) => void
  /** Instead of `onDone`, when the form has been closed since the press. */
  onDoneEarlier?: () => void
}

/** A form's last press, which the tab remembers until the form has shown what became of it. */
export interface LastPress {
  key: string
  what: string
  outcome: "sending" | "unknown" | "saved" | "unsaved"
  /** Why the shop said no. */
  reason?: string
  order?: Pick<DeskOrder, "id" | "number">
}

export interface OrderWrite {
  form: SchemaForm<FieldValues>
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
const REFUSALS = [400, 403, 404, 409]

const ASK_AGAIN_MS = 2000

export function useOrderWrite<Values extends FieldValues>(
  options: WriteOptions<Values>,
): OrderWrite {
  const { name, send, what, done, draft, onConflict, onDone, onDoneEarlier } = options
  const form = useSchemaForm<FieldValues>(options)
  const api = useSessionApi()
  const client = useQueryClient()
  const kept = useDraft<LastPress>(`${name}.press`, { key: "", what, outcome: "unsaved" })
  const [refusal, setRefusal] = useState<string>()
  const [ownKey, setOwnKey] = useState<string>()
  const isOpen = useIsOpen()

  const { key, outcome } = kept.values
  const isUnknown = outcome === "unknown" || (outcome === "sending" && !awaited.has(key))
  const busy = isUnknown || outcome === "sending"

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
        outcome: "saved",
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
      if (!form.showIssues(error)) setRefusal(error.message)
    } else {
      kept.change({ outcome: "unsaved", reason: error.message })
      showToast({ tone: "error", title: `${what} was not saved`, description: error.message })
    }
  }

  async function press(): Promise<void> {
    const key = uuid()

    awaited.add(key)
    setOwnKey(key)
    setRefusal(undefined)
    kept.change({ key, what, outcome: "sending", reason: undefined, order: undefined })
    await send(api, key).then(
      ({ order }) => saved(order, what, isOpen()),
      (error: Error) => {
        const status = statusOf(error) ?? 500
        if (REFUSALS.includes(status)) return refused(error)
        kept.change({ outcome: "unknown", reason: status < 500 ? error.message : undefined })
        void client.invalidateQueries({ queryKey: [DESK_KEY] })
        if (!isOpen()) warnOfNoAnswer(what)
      },
    )
    awaited.delete(key)
  }

  const { data: found } = useQuery({
    queryKey: ["attempt", key],
    queryFn: () => api("POST /admin/chat-orders/attempts/{key}", { params: { key } }),
    enabled: isUnknown,
    retry: true,
    retryDelay: ASK_AGAIN_MS,
  })
  const settle = useEffectEvent(({ order }: Attempt) => {
    if (order) saved(order, kept.values.what, key === ownKey)
    else kept.change({ outcome: "unsaved" })
  })
  useEffect(() => {
    if (found && isUnknown) settle(found)
  }, [found, isUnknown])

  const leave = useEffectEvent(() => void (isUnknown && warnOfNoAnswer(kept.values.what)))
  useEffect(() => () => leave(), [])

  const isTold = kept.touched && !(outcome === "sending" && key === ownKey)
  return {
    form,
    send: () => void (busy || press()),
    busy,
    last: isTold ? { ...kept.values, ...(isUnknown && { outcome: "unknown" }) } : undefined,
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
