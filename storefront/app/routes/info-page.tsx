import type { ReactNode } from "react"
import type { InfoPage } from "#contract/info-pages"
import { t } from "#contract/language"
import { infoPath } from "~/entities/shop/addresses"
import { pageHead, useShop } from "~/entities/shop/shop"
import { ShopPlace } from "~/features/about/shop-place"
import { serverContext, throwPageError } from "~/lib/loaders"
import { Container, PageHeading } from "~/ui/page"
import { Picture } from "~/ui/picture"
import type { Route } from "./+types/info-page"

export async function loader({ context, params }: Route.LoaderArgs): Promise<InfoPage> {
  const { api } = context.get(serverContext)
  return (await api("GET /store/pages/{name}", { params }).catch(throwPageError)).page
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  const { name, title, text } = loaderData
  return pageHead(matches, { title, description: text || title, path: infoPath(name) })
}

export default function Info({
  loaderData: { name, title, text },
}: Route.ComponentProps): ReactNode {
  const shop = useShop()
  return (
    <Container width="narrow">
      <PageHeading title={name === "about" ? t("About {name}", { name: shop.name }) : title} />
      {name === "about" && shop.photo && (
        <Picture
          src={shop.photo}
          alt={t("Our shop")}
          sizes="(min-width: 672px) 608px, 92vw"
          priority="first"
          className="mb-5 aspect-[4/3] rounded-lg bg-surface md:aspect-[2/1] [&_img]:object-cover"
        />
      )}
      <div className="space-y-4 leading-relaxed">
        {text.split(/\n\s*\n/).map((paragraph, place) => (
          <p key={place} dir="auto" className="whitespace-pre-line">
            {paragraph}
          </p>
        ))}
      </div>
      {name === "about" && <ShopPlace />}
    </Container>
  )
}
