import type { Account } from "#contract/account"
import { useState, type ReactNode } from "react"
import { useLazyModule } from "~/lib/use-lazy-module"
import { Button } from "~/ui/button"
import { Panel } from "~/ui/panel"

const loadSheets = (): Promise<typeof import("./security-sheets")> => import("./security-sheets")

export function SecurityPanel({ account }: { account: Account }): ReactNode {
  const [sheet, setSheet] = useState<"password" | "delete">()
  const sheets = useLazyModule(loadSheets, sheet !== undefined)
  const passwordAction = account.has_password ? "Change Password" : "Set a Password"
  const close = (): void => setSheet(undefined)
  return (
    <Panel title="Security">
      {!account.has_password && (
        <p className="-mt-3 mb-4 text-sm text-muted">
          You sign in with Google. With a password you can sign in inside Instagram and TikTok too.
        </p>
      )}
      <div className="flex flex-col gap-3 sm:flex-row">
        <Button variant="outline" onClick={() => setSheet("password")}>
          {passwordAction}
        </Button>
        {account.role === "customer" && (
          <Button variant="outline" onClick={() => setSheet("delete")}>
            <span className="text-danger">Delete Account</span>
          </Button>
        )}
      </div>
      {sheet === "password" && sheets && (
        <sheets.PasswordSheet title={passwordAction} account={account} onClose={close} />
      )}
      {sheet === "delete" && sheets && (
        <sheets.DeleteAccountSheet account={account} onClose={close} />
      )}
    </Panel>
  )
}
