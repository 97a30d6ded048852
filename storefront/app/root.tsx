import { QueryClientProvider } from "@tanstack/react-query"
import type { ReactNode } from "react"
import {
  Links,
  Meta,
  Outlet,
  Scripts,
  ScrollRestoration,
  useRouteLoaderData,
  type ShouldRevalidateFunctionArgs,
} from "react-router"
import { useTabState } from "~/features/account/session/tab-state"
import { loadAnewAtPrivatePages } from "~/features/live-chat/private-pages"
import { revalidateUnlessChoosing } from "~/features/product/dialog-address"
import { describeError, ErrorPage } from "~/features/shell/error-page"
import { Shell } from "~/features/shell/shell"
import { readShop } from "~/features/shop/read-shop"
import type { RootData } from "~/features/shop/use-shop"
import { PUBLISHABLE_KEY_META } from "~/lib/api"
import { serverContext } from "~/lib/server-context"
import type { Route } from "./+types/root"
import "./styles/app.css"
import fontAddress from "./styles/inter.woff2?url"

export const clientMiddleware: Route.ClientMiddlewareFunction[] = [loadAnewAtPrivatePages]

export async function loader({ context }: Route.LoaderArgs): Promise<RootData> {
  const server = context.get(serverContext)
  return { shop: await readShop(server), site: server.site }
}

export function meta({ error }: Route.MetaArgs): Route.MetaDescriptors {
  return error ? [{ title: describeError(error) }, { name: "robots", content: "noindex" }] : []
}

export function shouldRevalidate(change: ShouldRevalidateFunctionArgs): boolean {
  // The cart and the checkout must open even when the shop can't be reached.
  return (
    !["/cart", "/checkout"].includes(change.nextUrl.pathname) && revalidateUnlessChoosing(change)
  )
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const tab = useTabState()
  const root = useRouteLoaderData<RootData>("root")
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <Meta />
        <meta name={PUBLISHABLE_KEY_META} content={root?.site.publishableKey} />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <link rel="preload" href={fontAddress} as="font" type="font/woff2" crossOrigin="" />
        <Links />
      </head>
      <body>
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
