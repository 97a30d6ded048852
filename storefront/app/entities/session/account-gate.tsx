import { useQuery } from "@tanstack/react-query"
import { UserRound } from "lucide-react"
import { Activity, useState, type ReactNode } from "react"
import type { Account } from "#contract/account"
import { t } from "#contract/language"
import { Button } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { LoadingRows, RetryNotice } from "~/ui/loading"
import { accountQuery, useOpenLogin } from "./account"

interface AccountGateProps {
  /** Tells a visitor what signing in leads to. */
  invitation: string
  children: (account: Account) => ReactNode
}

/** For a page that needs an account. Its content starts afresh for each person. */
export function AccountGate({ invitation, children }: AccountGateProps): ReactNode {
  const { data: account } = useQuery(accountQuery)
  // Kept out of sight when a session ends, so that signing in again finds what was typed.
  const [last, setLast] = useState(account)
  if (account && account !== last) setLast(account)

  return (
    <>
      {!account && <NoAccount invitation={invitation} />}
      {last && (
        <Activity key={last.id} mode={account ? "visible" : "hidden"}>
          {children(last)}
        </Activity>
      )}
    </>
  )
}

function NoAccount({ invitation }: Pick<AccountGateProps, "invitation">): ReactNode {
  const { data: account, isError, refetch } = useQuery({ ...accountQuery, enabled: false })
  const openLogin = useOpenLogin()

  if (account === null) {
    return (
      <EmptyState icon={UserRound} title={t("You are not signed in")} description={invitation}>
        <Button onClick={() => openLogin({ name: "login" })}>{t("Sign In")}</Button>
      </EmptyState>
    )
  }
  return isError ? (
    <RetryNotice
      title={t("Error fetching profile")}
      description={t("Could not load your profile information")}
      onRetry={refetch}
    />
  ) : (
    <LoadingRows label={t("Loading profile...")} />
  )
}
