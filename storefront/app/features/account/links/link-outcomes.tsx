import { CircleCheck, Unlink } from "lucide-react"
import type { ReactNode } from "react"
import { Button, ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { useOpenLogin, type LoginStep } from "../login/open-login"
import { useAccount } from "../session/use-account"

export function LinkWorked({ title, email }: { title: string; email?: string }): ReactNode {
  const { account } = useAccount()
  const description = account ? `You are signed in as ${account.email}.` : "You can sign in now."
  return (
    <EmptyState icon={CircleCheck} title={title} description={description}>
      <WayOn email={email} variant="primary" />
    </EmptyState>
  )
}

/** `renewAt` is the step of the login dialog that asks for another such link. */
export function LinkSpent({ renewAt }: { renewAt: LoginStep["name"] }): ReactNode {
  const openLogin = useOpenLogin()
  return (
    <EmptyState
      icon={Unlink}
      title="This link no longer works"
      description="It has been used already, or it has expired."
    >
      <Button onClick={() => openLogin({ name: renewAt })}>Get a New Link</Button>
      <WayOn variant="outline" />
    </EmptyState>
  )
}

function WayOn({ email, variant }: { email?: string; variant: "primary" | "outline" }): ReactNode {
  const { account } = useAccount()
  const openLogin = useOpenLogin()
  return account ? (
    <ButtonLink to="/" variant={variant}>
      Continue Shopping
    </ButtonLink>
  ) : (
    <Button variant={variant} onClick={() => openLogin({ name: "login", email })}>
      Sign In
    </Button>
  )
}
