import { useState, type ReactNode } from "react"
import { RESET_MINUTES } from "#contract/account"
import { useSessionMutation } from "~/entities/session/api"
import { TextToCopy } from "~/staff/text"
import { Dialog } from "~/ui/dialog"
import { Form } from "~/ui/form"

/** For an owner, whose customer can't sign in and gets no mail. */
export function CustomerResetDialog({
  email,
  onClose,
}: {
  email: string
  onClose: () => void
}): ReactNode {
  const [url, setUrl] = useState<string>()
  const make = useSessionMutation({
    send: (api) => api("POST /admin/customer-resets", { body: { email } }),
    failure: "Could not make the link",
    onSuccess: (answer) => setUrl(answer.url),
  })
  return (
    <Dialog title="A link for a new password" guarded={Boolean(url)} onClose={onClose}>
      {url ? (
        <div className="space-y-3 wrap-anywhere">
          <p className="text-muted">Send it now: it works once, for {RESET_MINUTES} minutes.</p>
          <TextToCopy text={url} action="Copy Link" />
        </div>
      ) : (
        <Form
          action="Make the Link"
          busyLabel="Making..."
          busy={make.isPending}
          onSubmit={() => make.mutate()}
        >
          <p className="text-muted">
            Whoever has it can take over <b className="font-medium text-ink">{email}</b>. Send it
            only to the phone number on that customer’s orders.
          </p>
        </Form>
      )}
    </Dialog>
  )
}
