import type { Account } from "#contract/account"
import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import { Button } from "~/ui/button"
import { Form } from "~/ui/form"
import { Sheet } from "~/ui/sheet"
import { showToast } from "~/ui/toast"
import { CurrentPassword } from "../fields/current-password"
import { changeOwner } from "../session/browser-owner"
import { useSessionMutation } from "../session/use-session-mutation"

interface DeleteAccountSheetProps {
  account: Account
  onClose: () => void
}

export function DeleteAccountSheet({ account, onClose }: DeleteAccountSheetProps): ReactNode {
  const navigate = useNavigate()
  const [password, setPassword] = useState<string>()
  const deletion = useSessionMutation({
    send: (api) => api("/store/account", { method: "DELETE", body: { password } }),
    failure: "Could not delete your account",
    onSuccess() {
      void navigate("/")
      changeOwner(null)
      showToast({ title: "Your account is deleted" })
    },
  })

  return (
    <Sheet title="Delete your account?" onClose={onClose}>
      <Form
        action="Delete My Account"
        busyLabel="Deleting..."
        busy={deletion.isPending}
        variant="danger"
        onSubmit={deletion.mutate}
      >
        <p className="text-muted">
          Your profile, avatar and delivery details are erased for good, and your number leaves
          every waiting list. The shop keeps its record of your orders, and none of them is
          cancelled.
        </p>
        <CurrentPassword account={account} value={password} onText={setPassword} />
      </Form>
      <Button
        variant="ghost"
        className="mt-2 w-full"
        disabled={deletion.isPending}
        onClick={onClose}
      >
        Keep My Account
      </Button>
    </Sheet>
  )
}
