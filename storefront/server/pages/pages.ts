import { REQUEST_ID } from "#contract/log"
import { createRequestHandler } from "@react-router/express"
import compression from "compression"
import { Router } from "express"
import type { ServerBuild } from "react-router"
import { forwardedHeaders } from "../backend-proxy"
import { privateHeaders, secretAddressHeaders } from "../headers"
import { limitForm } from "../limits"
import type { MakeLoadContext } from "./load-context"

/** The pages that are rendered for each request. */
export function pages(
  build: ServerBuild | (() => Promise<ServerBuild>),
  makeContext: MakeLoadContext,
): Router {
  const mode = typeof build === "function" ? "development" : "production"
  const router = Router()

  router.use(["/profile", "/account"], privateHeaders)
  // The desk leads on to orders' pages, under the policy that its own document came with.
  router.use(["/orders", "/staff"], secretAddressHeaders)

  return router.use(
    limitForm,
    compression(),
    createRequestHandler({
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
