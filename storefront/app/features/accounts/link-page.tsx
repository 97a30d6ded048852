import { useQuery } from "@tanstack/react-query"
import { CircleCheck, Unlink } from "lucide-react"
import { useEffect, type ComponentType, type ReactNode } from "react"
import { useLocation, useNavigate } from "react-router"
import { t } from "#contract/language"
import { useAccount, useOpenLogin, type LoginStep } from "~/entities/session/account"
import { retryingApi, statusOf } from "~/lib/api"
import { useHydrated } from "~/lib/browser"
import { Button, ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { LoadingRows, RetryNotice } from "~/ui/loading"
import { Container, PageHeading } from "~/ui/page"

export interface LinkTaskProps {
  token: string
  /** What to show if the shop refuses the token. */
  spent: ReactNode
}

interface LinkPageProps {
  title: string
  renewAt: LoginStep["name"]
  /** `undefined` while it loads. */
  task: ComponentType<LinkTaskProps> | undefined
}

/** A page that a link in a mail opens. */
export function LinkPage({ title, renewAt, task: Task }: LinkPageProps): ReactNode {
  const token = useLinkToken()
  const spent = <LinkExpired renewAt={renewAt} />
  return (
    <Container width="narrow">
      <PageHeading title={title} />
      {(token === undefined || (token && !Task)) && <LoadingRows label={t("Please wait...")} />}
      {token === null && spent}
      {token && Task && <Task key={token} token={token} spent={spent} />}
    </Container>
  )
}

/**
 * The token of a link in a mail: `null` if there is none, `undefined` on the server. It moves from
 * the address, which a live chat reports, into the history's state, where a reload still finds it.
 */
function useLinkToken(): string | null | undefined {
  const location = useLocation()
  const navigate = useNavigate()
  const hydrated = useHydrated()
  const { pathname, hash } = location
  const given = new URLSearchParams(hash.slice(1)).get("token")

  useEffect(() => {
    if (given) void navigate(pathname, { replace: true, state: given })
  }, [given, pathname, navigate])

  if (!hydrated) return undefined
  return given || (typeof location.state === "string" ? location.state : null)
}

export function LinkWorked({ title, email }: { title: string; email?: string }): ReactNode {
  const { account } = useAccount()
  const description = account
    ? t("You are signed in as {email}.", { email: account.email })
    : t("You can sign in now.")
  return (
    <EmptyState icon={CircleCheck} title={title} description={description}>
      <NextStep email={email} variant="primary" />
    </EmptyState>
  )
}

/** `renewAt` is the step of the login dialog that asks for another such link. */
function LinkExpired({ renewAt }: { renewAt: LoginStep["name"] }): ReactNode {
  const openLogin = useOpenLogin()
  return (
    <EmptyState
      icon={Unlink}
      title={t("This link no longer works")}
      description={t("It has been used already, or it has expired.")}
    >
      <Button onClick={() => openLogin({ name: renewAt })}>{t("Get a New Link")}</Button>
      <NextStep variant="outline" />
    </EmptyState>
  )
}

function NextStep({
  email,
  variant,
}: {
  email?: string
  variant: "primary" | "outline"
}): ReactNode {
  const { account } = useAccount()
  const openLogin = useOpenLogin()
  return account ? (
    <ButtonLink to="/" variant={variant}>
      {t("Continue Shopping")}
    </ButtonLink>
  ) : (
    <Button variant={variant} onClick={() => openLogin({ name: "login", email })}>
      {t("Sign In")}
    </Button>
  )
}

export function ConfirmEmail({ token, spent }: LinkTaskProps): ReactNode {
  // As a query it is sent once however often the page is drawn, and again on reconnecting.
  const { data, error, refetch } = useQuery({
    queryKey: ["confirmation", token],
    queryFn: () =>
      retryingApi("POST /auth/verification/confirm", {
        body: { code: token },
      }),
    staleTime: Infinity,
    retry: false,
  })

  if (data) return <LinkWorked title={t("Your email is confirmed")} email={data.entity_id} />
  if (statusOf(error) === 400) return spent
  if (error) return <RetryNotice title={t("Could not confirm your email")} onRetry={refetch} />
  return <LoadingRows label={t("Please wait...")} />
}
