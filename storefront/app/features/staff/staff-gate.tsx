import type { Account } from "#contract/account"
import { Lock } from "lucide-react"
import type { ReactNode } from "react"
import { AccountGate } from "~/features/account/account-gate"
import { ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"

interface StaffGateProps {
  /** Ends the sentence "Only staff can…". */
  task: string
  ownersOnly?: boolean
  children: ReactNode
}

/** Says why a page is closed. It is the server that keeps its data closed. */
export function StaffGate({ task, ownersOnly, children }: StaffGateProps): ReactNode {
  const admits = ({ role }: Account): boolean =>
    ownersOnly ? role === "owner" : role !== "customer"
  return (
    <AccountGate invitation={`Sign in as ${ownersOnly ? "an owner" : "staff"} to ${task}.`}>
      {(account) =>
        admits(account) ? (
          children
        ) : (
          <EmptyState
            icon={Lock}
            title="Access Denied"
            description={`Only ${ownersOnly ? "owners" : "staff"} can ${task}.`}
          >
            <ButtonLink to="/">Back to Home</ButtonLink>
          </EmptyState>
        )
      }
    </AccountGate>
  )
}
