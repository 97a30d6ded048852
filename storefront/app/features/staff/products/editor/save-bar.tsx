import type { ReactNode } from "react"
import { useOpenLogin } from "~/features/account/login/open-login"
import { useAccount } from "~/features/account/session/use-account"
import { Button } from "~/ui/button"
import { titleMistake } from "../draft/mistakes"
import type { Work } from "./stored-work"
import type { Saver } from "./use-save"
import { wordingOf } from "./wording"

interface SaveBarProps {
  /** The form's id. */
  form: string
  work: Work
  saver: Saver
  uploading: boolean
}

export function SaveBar({ form, work, saver, uploading }: SaveBarProps): ReactNode {
  const signedOut = useAccount().account === null
  const openLogin = useOpenLogin()
  const { action, busyLabel } = wordingOf(work)
  const problem = signedOut ? "Your session has ended. What you typed is kept." : saver.mistake

  return (
    <>
      {problem && (
        <p role="alert" className="mb-2 text-center text-sm font-medium text-danger">
          {problem}
        </p>
      )}
      {signedOut ? (
        <Button size="large" className="w-full" onClick={() => openLogin({ name: "login" })}>
          Sign In to Save
        </Button>
      ) : (
        <Button
          type="submit"
          form={form}
          size="large"
          className="w-full"
          disabled={work.layout === "full" && Boolean(titleMistake(work.draft.title))}
          // A disabled button would drop the focus.
          aria-disabled={saver.busy || uploading || undefined}
        >
          {uploading ? "Uploading..." : saver.busy ? busyLabel : action}
        </Button>
      )}
    </>
  )
}
