import type { Account } from "#contract/account"
import type { ReactNode } from "react"
import { Avatar } from "~/ui/avatar"

type PersonProps = Pick<Account, "full_name" | "email"> & Partial<Pick<Account, "avatar_url">>

export function Person({ full_name, email, avatar_url }: PersonProps): ReactNode {
  return (
    <div className="flex min-w-0 items-center gap-3">
      <Avatar name={full_name || email} src={avatar_url} size="medium" />
      <div className="min-w-0">
        <p className="font-semibold">
          <bdi>{full_name || email}</bdi>
        </p>
        {full_name && <p className="text-sm text-muted">{email}</p>}
      </div>
    </div>
  )
}
