import { QueryClientProvider } from "@tanstack/react-query"
import type { ReactNode } from "react"
import {
  Links,
  Meta,
  Outlet,
  redirectDocument,
  Scripts,
  ScrollRestoration,
  useRouteLoaderData,
  type ShouldRevalidateFunctionArgs,
} from "react-router"
import { direction, locale, localePath } from "#contract/language"
import { useTabState } from "~/entities/session/tab-state"
import { revalidateUnlessChoosing } from "~/entities/shop/addresses"
import { readShop, type RootData } from "~/entities/shop/shop"
import { loadAnewAtPrivatePages } from "~/features/live-chat/live-chat"
import { PUBLISHABLE_KEY_META } from "~/lib/api"
import { serverContext } from "~/lib/loaders"
import { describeError, ErrorPage } from "~/routes/layout/error-page"
import { leaveUrduForStaff } from "~/routes/layout/language-switch"
import { Shell, useAtWork } from "~/routes/layout/layout"
import type { Route } from "./+types/root"
import fontAddress from "./styles/inter.woff2?url"
import urduFontAddress from "./styles/naskh.woff2?url"
import urduAddress from "../../contract/languages/ur.json?url"
import "./styles/app.css"

export const clientMiddleware: Route.ClientMiddlewareFunction[] = [
  leaveUrduForStaff,
  loadAnewAtPrivatePages,
]

export async function loader({ context, url }: Route.LoaderArgs): Promise<RootData> {
  const server = context.get(serverContext)
  const shop = await readShop(server)
  if (locale() === "ur" && !shop.urdu)
    throw redirectDocument(server.site.publicUrl + localePath(url.pathname + url.search, "en"))
  return { shop, site: server.site }
}

export function meta({ error }: Route.MetaArgs): Route.MetaDescriptors {
  return error ? [{ title: describeError(error) }, { name: "robots", content: "noindex" }] : []
}

export function shouldRevalidate(change: ShouldRevalidateFunctionArgs): boolean {
  const pathname = localePath(change.nextUrl.pathname, "en")
  // These must open even when the shop can't be reached.
  const opensOffline = ["/cart", "/checkout"].includes(pathname) || /^\/staff(\/|$)/.test(pathname)
  return !opensOffline && revalidateUnlessChoosing(change)
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const tab = useTabState()
  const atWork = useAtWork()
  const root = useRouteLoaderData<RootData>("root")
  return (
    <html lang={locale()} dir={direction()} data-waiting={import.meta.env.SSR || undefined}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <Meta />
        <meta name={PUBLISHABLE_KEY_META} content={root?.site.publishableKey} />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="manifest" href={`${atWork ? "/staff" : ""}/manifest.webmanifest`} />
        <link rel="preload" href={fontAddress} as="font" type="font/woff2" crossOrigin="" />
        {locale() === "ur" && (
          <>
            <link rel="preload" href={urduFontAddress} as="font" type="font/woff2" crossOrigin="" />
            <link rel="preload" href={urduAddress} as="fetch" crossOrigin="" />
          </>
        )}
        <Links />
      </head>
      {/* What sticks to the bottom of the screen stays above the staff's tabs. */}
      <body
        className={
          atWork ? "at-work pb-[var(--tabs)] max-lg:[--tabs:3.5rem] lg:ps-60 print:p-0!" : undefined
        }
      >
        <QueryClientProvider key={tab.key} client={tab.client}>
          {root ? <Shell shop={root.shop}>{children}</Shell> : <main>{children}</main>}
        </QueryClientProvider>
        <ScrollRestoration />
        <Scripts />
      </body>
    </html>
  )
}

export default function App(): ReactNode {
  return <Outlet />
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return <ErrorPage error={error} />
}
