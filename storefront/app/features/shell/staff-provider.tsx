import { useQuery } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { StaffControlsContext } from "~/features/account/session/staff-controls"
import { useAccount } from "~/features/account/session/use-account"

export function StaffProvider({ children }: { children: ReactNode }): ReactNode {
  const { account } = useAccount()
  const isStaff = Boolean(account && account.role !== "customer")
  const { data: controls } = useQuery({
    queryKey: ["staff-controls"],
    queryFn: () => import("~/features/staff/controls"),
    enabled: isStaff,
    staleTime: Infinity,
  })
  return (
    <StaffControlsContext value={isStaff ? controls : undefined}>
      {children}
      {/* Stays when a session ends, so that signing in again finds what was typed. */}
      {controls && <controls.ProductDialogs />}
    </StaffControlsContext>
  )
}
