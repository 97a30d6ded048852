import { createContext, use } from "react"

export type StaffControls = typeof import("~/features/staff/controls")

export const StaffControlsContext = createContext<StaffControls | undefined>(undefined)

/** What staff see on shoppers' pages. For everybody else there is nothing, and nothing is fetched. */
export function useStaffControls(): StaffControls | undefined {
  return use(StaffControlsContext)
}
