import { useLocation, useNavigate } from "react-router"
import { PRODUCT_TASKS, withoutDialog } from "~/entities/shop/addresses"

export type TaskKind = (typeof PRODUCT_TASKS)[number]

export interface Task {
  kind: TaskKind
  /** A product's id. For `add`, what the page knows: `CATEGORY,BRAND,used`, each optional. */
  subject: string
}

interface Tasks {
  task: Task | undefined
  open: (kind: TaskKind, subject?: string) => void
  close: () => void
}

/** Marks an entry of the history that has the bare page before it. */
const OVER_PAGE = "over-page"

/** The open dialog is in the address, so that Back closes it and a reload opens it again. */
export function useTask(): Tasks {
  const location = useLocation()
  const navigate = useNavigate()
  const { search, mask } = location
  const parameters = new URLSearchParams(search)
  const kind = PRODUCT_TASKS.find((name) => parameters.has(name))
  const task = kind && { kind, subject: parameters.get(kind) ?? "" }
  const overDialog = Boolean(task) || parameters.has("product")
  const overPage = location.state === OVER_PAGE || Boolean(mask)

  function show(next: URLSearchParams, replace: boolean, state?: string): void {
    const to = { pathname: location.pathname, search: next.toString() }
    void navigate(to, { replace, state, preventScrollReset: true })
  }

  return {
    task,
    open(name, subject = "") {
      const next = new URLSearchParams(withoutDialog(search))
      next.set(name, subject)
      show(next, overDialog, overPage || !overDialog ? OVER_PAGE : undefined)
    },
    close() {
      if (overPage) void navigate(-1)
      else show(new URLSearchParams(withoutDialog(search)), true)
    },
  }
}
