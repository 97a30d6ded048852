import type { StorefrontSettings } from "#contract/environment"
import express, { type Express, type RequestHandler } from "express"
import type { ServerBuild } from "react-router"
import { backendProxy } from "./backend-proxy"
import { answerError } from "./errors"
import { requestId, securityHeaders } from "./headers"
import { checkAddress } from "./limits"
import { pages } from "./pages/pages"
import { pictures } from "./pictures/pictures"

export interface Frontend {
  /** A function in development, where the code changes and no page may be cached. */
  build: ServerBuild | (() => Promise<ServerBuild>)
  assets: RequestHandler
}

export async function createApp(
  settings: StorefrontSettings,
  frontend: Frontend,
): Promise<Express> {
  return (
    express()
      .disable("x-powered-by")
      .set("trust proxy", settings.TRUST_PROXY)
      .use(requestId, securityHeaders(settings.PUBLIC_URL))
      .use(checkAddress)
      // Before the proxy: in development the sources are served under /app, as the dashboard is.
      .use(frontend.assets)
      .use(backendProxy(settings.GADGETHUB_BACKEND_URL))
      .get("/img", await pictures(settings))
      .use(await pages(settings, frontend.build))
      .use(answerError)
  )
}
