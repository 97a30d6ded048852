import { useQueryClient } from "@tanstack/react-query"
import { useEffect, type ReactNode } from "react"
import { useLocation } from "react-router"
import { useAccount } from "~/features/account/session/use-account"
import { useLazyModule } from "~/lib/use-lazy-module"
import { refreshShop } from "../refresh-shop"
import { useTask } from "./use-task"

const loadDialog = (): Promise<typeof import("./task-dialog")> => import("./task-dialog")

/** Shows the dialog that the address names. */
export function ProductDialogs(): ReactNode {
  const { task } = useTask()
  const { account } = useAccount()
  const dialog = useLazyModule(loadDialog, Boolean(task))
  useFreshPages()
  if (!task || !dialog || account?.role === "customer") return null
  return <dialog.TaskDialog key={`${task.kind} ${task.subject}`} task={task} />
}

/** A page that is opened right after a save may have come from the cache of before it. */
function useFreshPages(): void {
  const client = useQueryClient()
  const { pathname } = useLocation()
  useEffect(() => {
    const saved = client.getMutationCache().find({ mutationKey: ["product-change"], exact: false })
    if (saved) void refreshShop(client)
  }, [client, pathname])
}
