import { Lock } from "lucide-react"
import type { ReactNode } from "react"
import type { Location, MetaDescriptor } from "react-router"
import type { Account } from "#contract/account"
import { AccountGate } from "~/entities/session/account-gate"
import { pageHead } from "~/entities/shop/shop"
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

type HeadArgs = { matches: Parameters<typeof pageHead>[0]; location: Location }

/** The `meta` of a staff page. */
export function staffHead(title: string): (args: HeadArgs) => MetaDescriptor[] {
  const page = { title, description: "For the shop's staff.", noindex: true }
  return ({ matches, location }) => pageHead(matches, { ...page, path: location.pathname })
}
