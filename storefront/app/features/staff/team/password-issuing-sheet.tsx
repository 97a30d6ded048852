import type { TeamMember } from "#contract/account"
import type { ReactNode } from "react"
import { CopyButton } from "~/features/orders/copy-button"
import { takeFocus } from "~/lib/take-focus"
import { Button } from "~/ui/button"
import { Sheet } from "~/ui/sheet"
import { TextField } from "~/ui/text-field"

export interface IssuedPassword {
  member: TeamMember
  password: string
}

interface PasswordIssuingSheetProps {
  title: string
  issued: IssuedPassword | undefined
  onClose: () => void
  /** The form, which gives way to the password that it brought. */
  children: ReactNode
}

export function PasswordIssuingSheet(props: PasswordIssuingSheetProps): ReactNode {
  const { title, issued, onClose, children } = props
  return (
    <Sheet title={issued ? "Pass on this password" : title} guarded onClose={onClose}>
      {issued ? <ShownOnce {...issued} onClose={onClose} /> : children}
    </Sheet>
  )
}

function ShownOnce(props: IssuedPassword & { onClose: () => void }): ReactNode {
  const { member, password, onClose } = props
  return (
    <div className="space-y-4">
      <p className="text-muted">
        It is shown only this once. <span className="font-medium text-ink">{member.email}</span>{" "}
        signs in with it, and can change it in Profile Settings.
      </p>
      <TextField
        label="Password"
        readOnly
        value={password}
        className="[&_input]:font-mono"
        onFocus={(event) => event.target.select()}
      />
      <div className="grid grid-cols-2 gap-3">
        <Button variant="outline" size="large" onClick={onClose}>
          Done
        </Button>
        <CopyButton ref={takeFocus} variant="primary" size="large" text={password}>
          Copy
        </CopyButton>
      </div>
    </div>
  )
}
