import type { Shop } from "#contract/shop"
import fontAddress from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url"
import { QueryClientProvider } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import {
  Links,
  Meta,
  Outlet,
  Scripts,
  ScrollRestoration,
  useRouteLoaderData,
  type ShouldRevalidateFunctionArgs,
} from "react-router"
import { shopQuery, type RootData } from "~/features/shop/use-shop"
import { PUBLISHABLE_KEY_META } from "~/lib/api"
import { throwPageError } from "~/lib/page-error"
import { createQueryClient } from "~/lib/query-client"
import { serverContext } from "~/lib/server-context"
import { useLazyModule } from "~/lib/use-lazy-module"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import type { Route } from "./+types/root"
import "./styles/app.css"

export async function loader({ context }: Route.LoaderArgs): Promise<RootData> {
  const { site, readCached } = context.get(serverContext)
  const { shop } = await readCached<{ shop: Shop }>("/store/shop").catch(throwPageError)
  return { shop, site }
}

export function shouldRevalidate(change: ShouldRevalidateFunctionArgs): boolean {
  // The cart and the checkout must open even when the shop can't be reached.
  return !["/cart", "/checkout"].includes(change.nextUrl.pathname) && change.defaultShouldRevalidate
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const [queryClient] = useState(createQueryClient)
  const root = useRouteLoaderData<RootData>("root")
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <Meta />
        <meta name={PUBLISHABLE_KEY_META} content={root?.site.publishableKey} />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="preload" href={fontAddress} as="font" type="font/woff2" crossOrigin="" />
        <Links />
      </head>
      <body>
        <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
        <ScrollRestoration />
        <Scripts />
      </body>
    </html>
  )
}

const loadToaster = (): Promise<typeof import("~/ui/toaster")> => import("~/ui/toaster")

export default function App({ loaderData }: Route.ComponentProps): ReactNode {
  useLoadedQuery(shopQuery, loaderData.shop)
  const toaster = useLazyModule(loadToaster, false)
  return (
    <main>
      <Outlet />
      {toaster && <toaster.Toaster />}
    </main>
  )
}
