import type { DeskOrder } from "#contract/desk"
import { useQueryClient } from "@tanstack/react-query"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { statusOf, type Api } from "~/lib/api"
import { showFailure } from "~/ui/failure-toast"
import { showToast } from "~/ui/toast"
import { refreshShop } from "../refresh-shop"
import type { TabDraft } from "../use-tab-draft"
import { DESK_KEY, orderKey } from "./desk-queries"

/** Posts to the desk's API, where every write answers with the order. */
export type Post = (path: string, body: object) => Promise<DeskOrder>

interface WriteOptions<Values> {
  send: (post: Post) => Promise<DeskOrder>
  /** The toast when it is done. */
  done: string
  draft?: TabDraft<Values>
  /** Values that follow the order, and must not while the same write is sent again. */
  pinned?: Partial<Values>
  onConflict?: () => void
  onDone?: (order: DeskOrder) => void
}

export interface OrderWrite {
  send: () => void
  busy: boolean
  /** Why the shop said no, in its words. */
  refusal: string | undefined
  dismiss: () => void
}

export function useOrderWrite<Values>(options: WriteOptions<Values>): OrderWrite {
  const { send, done, draft, pinned = {}, onConflict = draft?.renewKey, onDone } = options
  const client = useQueryClient()
  const refreshDesk = (): void => void client.invalidateQueries({ queryKey: [DESK_KEY] })

  const { mutate, isPending, error, reset } = useSessionMutation({
    send: (api) => send(postThrough(api)),
    failure(error) {
      // Whether it was refused or its answer was lost, the order may not be what is on show.
      refreshDesk()
      if (statusOf(error) === 409) onConflict?.()
      if (!isRefusal(error)) showFailure("No answer came", error)
    },
    onSuccess(order) {
      client.setQueryData(orderKey(order.id), { order })
      refreshDesk()
      void refreshShop(client)
      draft?.discard()
      showToast({ title: done })
      onDone?.(order)
    },
  })

  return {
    send() {
      // The key must outlive a reload, even where nothing was typed.
      draft?.change(pinned)
      mutate()
    },
    busy: isPending,
    refusal: error && isRefusal(error) ? error.message : undefined,
    dismiss: reset,
  }
}

function postThrough(api: Api): Post {
  return async (path, body) =>
    (await api<{ order: DeskOrder }>(path, { method: "POST", body })).order
}

function isRefusal(error: Error): boolean {
  const status = statusOf(error) ?? 500
  return status < 500 && status !== 401
}
