import type { ReactNode } from "react"
import type { InfoPage } from "#contract/info-pages"
import { infoPath } from "~/entities/shop/addresses"
import { pageHead } from "~/entities/shop/shop"
import { serverContext, throwPageError } from "~/lib/loaders"
import { Container, PageHeading } from "~/ui/page"
import type { Route } from "./+types/info-page"

export async function loader({ context, params }: Route.LoaderArgs): Promise<InfoPage> {
  const { api } = context.get(serverContext)
  return (await api("GET /store/pages/{name}", { params }).catch(throwPageError)).page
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
