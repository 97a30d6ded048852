import { useEffect } from "react"
import { useStaffControls } from "~/features/account/session/staff-controls"
import { browserApi } from "~/lib/api"

const noted = new Set<string>()

/** Tells the shop of words that found nothing, once a visit. A cached page couldn't count them. */
export function useEmptySearchNote(q: string | undefined, afterMs = 0): void {
  const isStaff = Boolean(useStaffControls())
  useEffect(() => {
    if (!q || isStaff) return
    const timer = setTimeout(() => {
      if (noted.has(q)) return
      noted.add(q)
      browserApi("/store/empty-searches", { method: "POST", body: { q } }).catch(() => {})
    }, afterMs)
    return (): void => clearTimeout(timer)
  }, [q, isStaff, afterMs])
}
