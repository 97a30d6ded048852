import type { ComponentType, ReactNode } from "react"
import { Container } from "~/ui/container"
import { LoadingRows } from "~/ui/loading-rows"
import { PageHeading } from "~/ui/page-heading"
import type { LoginStep } from "../login/open-login"
import { LinkSpent } from "./link-outcomes"
import { useLinkToken } from "./use-link-token"

export interface LinkTaskProps {
  token: string
  /** What to show if the shop refuses the token. */
  spent: ReactNode
}

interface LinkPageProps {
  title: string
  renewAt: LoginStep["name"]
  task: ComponentType<LinkTaskProps>
}

/** A page that a link in a mail opens. */
export function LinkPage({ title, renewAt, task: Task }: LinkPageProps): ReactNode {
  const token = useLinkToken()
  const spent = <LinkSpent renewAt={renewAt} />
  return (
    <Container width="narrow">
      <PageHeading title={title} />
      {token === undefined && <LoadingRows label="Please wait..." />}
      {token === null && spent}
      {token && <Task key={token} token={token} spent={spent} />}
    </Container>
  )
}
