import { useQueryClient } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { useSessionMutation } from "~/entities/session/api"
import type { Api } from "~/lib/api"
import { FormDialog, type FormProps } from "~/ui/form"
import { showToast, type Toast } from "~/ui/toast"
import { refreshShop } from "./queries"

interface RemovalDialogProps extends Pick<FormProps, "action" | "busyLabel" | "children"> {
  title: string
  remove: (api: Api) => Promise<unknown>
  /** The title of the toast that says why it failed. */
  failure: string
  done: Toast
  onClose: () => void
}

/** Asks, and then takes away something that shoppers see. */
export function RemovalDialog({ remove, failure, done, ...dialog }: RemovalDialogProps): ReactNode {
  const client = useQueryClient()
  const { mutate, isPending } = useSessionMutation({
    send: remove,
    failure,
    async onSuccess() {
      await refreshShop(client)
      dialog.onClose()
      showToast(done)
    },
  })
  return <FormDialog variant="danger" {...dialog} busy={isPending} onSubmit={() => mutate()} />
}
