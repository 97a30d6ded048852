import express, { type Express, type RequestHandler } from "express"
import type { ServerBuild } from "react-router"
import type { StorefrontSettings } from "#contract/environment"
import { serverContext } from "../app/lib/loaders"
import { apiReference } from "./api-reference"
import { backendProxy } from "./backend-proxy"
import { answerError } from "./errors"
import { requestId, securityHeaders } from "./headers"
import { followLanguage } from "./language"
import { checkAddress } from "./limits"
import { manual } from "./manual"
import { loadContexts } from "./pages/load-context"
import { pageCache } from "./pages/page-cache"
import { pages } from "./pages/pages"
import { watchShopVersion } from "./pages/shop-version"
import { pictures } from "./pictures/pictures"
import { found } from "./seo/routes"
import { inTurn, Turns } from "./turns"

export interface Frontend {
  /** A function in development, where the code changes and no page may be cached. */
  build: ServerBuild | (() => Promise<ServerBuild>)
  assets: RequestHandler
}

export async function createApp(
  settings: StorefrontSettings,
  { build, assets }: Frontend,
): Promise<Express> {
  const { readVersion, afterWrites } = await watchShopVersion(settings.GADGETHUB_BACKEND_URL)
  const turns = new Turns()
  const makeContext = loadContexts(settings, readVersion)
  const server = makeContext().get(serverContext)
  const cache =
    typeof build === "function"
      ? []
      : pageCache(settings.PUBLIC_URL, build, readVersion, makeContext, turns)
  return (
    express()
      .disable("x-powered-by")
      .set("trust proxy", settings.TRUST_PROXY)
      .use(requestId, securityHeaders(settings.PUBLIC_URL))
      .use(checkAddress, followLanguage, cache)
      // Where owners look for their pages, out of habit.
      .get("/admin", (_, res) => res.redirect("/staff"))
      // Before the proxy: in development the sources are served under /app, as the dashboard is.
      .use(assets, inTurn(turns), afterWrites)
      .use(await backendProxy(settings.GADGETHUB_BACKEND_URL, typeof build === "function"))
      .use(apiReference(settings.PUBLIC_URL), manual())
      .get("/img", await pictures(settings, server.api, turns))
      .use(found(settings.GADGETHUB_BACKEND_URL, server))
      .use(pages(build, makeContext))
      .use(answerError)
  )
}
