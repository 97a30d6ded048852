import { useCallback, useState, type ReactNode } from "react"
import { showFailure } from "~/ui/failure-toast"
import { OpenLoginContext, type LoginStep } from "./open-login"
import { useGoogleOutcome } from "./use-google-outcome"

/** Most shoppers never sign in, so the dialog is fetched only when it is asked for. */
export function LoginProvider({ children }: { children: ReactNode }): ReactNode {
  const [dialog, setDialog] = useState<ReactNode>()
  useGoogleOutcome()

  const open = useCallback((step: LoginStep) => {
    import("./login-dialog").then(
      ({ LoginDialog }) => setDialog(<LoginDialog first={step} onClose={() => setDialog(null)} />),
      (error: Error) => showFailure("Login Error", error),
    )
  }, [])

  return (
    <OpenLoginContext value={open}>
      {children}
      {dialog}
    </OpenLoginContext>
  )
}
