import type { Account } from "#contract/account"
import { useQuery } from "@tanstack/react-query"
import { UserRound } from "lucide-react"
import { Fragment, type ReactNode } from "react"
import { Button } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { LoadingRows } from "~/ui/loading-rows"
import { RetryNotice } from "~/ui/retry-notice"
import { useOpenLogin } from "./login/open-login"
import { accountQuery } from "./session/account-query"

interface AccountGateProps {
  /** Tells a visitor what signing in leads to. */
  invitation: string
  children: (account: Account) => ReactNode
}

/** For a page that needs an account. Its content starts afresh for each person. */
export function AccountGate({ invitation, children }: AccountGateProps): ReactNode {
  const { data: account, isError, refetch } = useQuery(accountQuery)
  const openLogin = useOpenLogin()

  if (account) return <Fragment key={account.id}>{children(account)}</Fragment>
  if (account === null) {
    return (
      <EmptyState icon={UserRound} title="You are not signed in" description={invitation}>
        <Button size="large" onClick={() => openLogin({ name: "login" })}>
          Sign In
        </Button>
      </EmptyState>
    )
  }
  return isError ? (
    <RetryNotice
      title="Error fetching profile"
      description="Could not load your profile information"
      onRetry={refetch}
    />
  ) : (
    <LoadingRows label="Loading profile..." />
  )
}
