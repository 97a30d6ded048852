import type { StorefrontSettings } from "#contract/environment"
import { REQUEST_ID } from "#contract/log"
import { createRequestHandler as createExpressHandler } from "@react-router/express"
import compression from "compression"
import { Router } from "express"
import { createRequestHandler, type ServerBuild } from "react-router"
import { forwardedHeaders } from "../backend-proxy"
import { privateHeaders, secretAddressHeaders } from "../headers"
import { limitForm } from "../limits"
import type { MakeLoadContext } from "./load-context"
import { pageCache } from "./page-cache"
import type { ReadVersion } from "./shop-version"

export function pages(
  settings: StorefrontSettings,
  build: ServerBuild | (() => Promise<ServerBuild>),
  readVersion: ReadVersion,
  makeContext: MakeLoadContext,
): Router {
  const mode = typeof build === "function" ? "development" : "production"
  const router = Router()

  if (mode === "production") {
    const handle = createRequestHandler(build, mode)
    const render = (address: string): Promise<Response> =>
      handle(new Request(settings.PUBLIC_URL + address), makeContext())
    router.use(pageCache(readVersion, render))
  }

  router.use(["/profile", "/account"], privateHeaders)
  // The desk leads on to orders' pages, under the policy that its own document came with.
  router.use(["/orders", "/staff"], secretAddressHeaders)

  return router.use(
    limitForm,
    compression(),
    createExpressHandler({
      build,
      mode,
      getLoadContext: (req) =>
        makeContext({
          ...forwardedHeaders(req),
          cookie: req.headers.cookie ?? "",
          [REQUEST_ID]: req.get(REQUEST_ID) ?? "",
        }),
    }),
  )
}
