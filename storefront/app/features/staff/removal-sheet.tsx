import { useQueryClient } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import type { Api } from "~/lib/api"
import type { FormProps } from "~/ui/form"
import { FormSheet } from "~/ui/form-sheet"
import { showToast, type Toast } from "~/ui/toast"
import { refreshShop } from "./refresh-shop"

interface RemovalSheetProps extends Pick<FormProps, "action" | "busyLabel" | "children"> {
  title: string
  remove: (api: Api) => Promise<unknown>
  /** The title of the toast that says why it failed. */
  failure: string
  done: Toast
  onClose: () => void
}

/** Asks, and then takes away something that shoppers see. */
export function RemovalSheet({ remove, failure, done, ...sheet }: RemovalSheetProps): ReactNode {
  const client = useQueryClient()
  const { mutate, isPending } = useSessionMutation({
    send: remove,
    failure,
    async onSuccess() {
      await refreshShop(client)
      sheet.onClose()
      showToast(done)
    },
  })
  return <FormSheet variant="danger" {...sheet} busy={isPending} onSubmit={mutate} />
}
