import type { InfoPage } from "#contract/info-pages"
import type { ReactNode } from "react"
import { infoPath } from "~/features/shop/addresses"
import { pageHead } from "~/features/shop/page-head"
import { throwPageError } from "~/lib/page-error"
import { serverContext } from "~/lib/server-context"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import type { Route } from "./+types/info-page"

export async function loader({ context, params }: Route.LoaderArgs): Promise<InfoPage> {
  const { api } = context.get(serverContext)
  const path = `/store/pages/${encodeURIComponent(params.name)}`
  return (await api<{ page: InfoPage }>(path).catch(throwPageError)).page
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  const { name, title, text } = loaderData
  return pageHead(matches, { title, description: text, path: infoPath(name) })
}

export default function Info({ loaderData: { title, text } }: Route.ComponentProps): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title={title} />
      <div className="space-y-4 leading-relaxed">
        {text.split(/\n\s*\n/).map((paragraph, place) => (
          <p key={place} dir="auto" className="whitespace-pre-line">
            {paragraph}
          </p>
        ))}
      </div>
    </Container>
  )
}
