import { localeOf, localePath, LOCALES } from "#contract/language"
import { REQUEST_ID } from "#contract/log"
import { createRequestHandler } from "@react-router/express"
import compression from "compression"
import { Router, type RequestHandler } from "express"
import type { ServerBuild } from "react-router"
import { forwardedHeaders } from "../backend-proxy"
import { privateHeaders, secretAddressHeaders } from "../headers"
import { inUrdu } from "../language"
import { limitForm } from "../limits"
import type { MakeLoadContext } from "./load-context"

/** The pages that are rendered for each request. */
export function pages(
  build: ServerBuild | (() => Promise<ServerBuild>),
  makeContext: MakeLoadContext,
): Router {
  const mode = typeof build === "function" ? "development" : "production"
  const router = Router()

  router.use(inAllLanguages("/profile", "/account"), privateHeaders)
  // The desk leads on to orders' pages, under the policy that its own document came with.
  router.use(inAllLanguages("/orders", "/staff"), secretAddressHeaders)

  const handlerOf = (own: typeof build): RequestHandler =>
    createRequestHandler({
      build: own,
      mode,
      getLoadContext: (req) =>
        makeContext({
          ...forwardedHeaders(req),
          cookie: req.headers.cookie ?? "",
          [REQUEST_ID]: req.get(REQUEST_ID) ?? "",
        }),
    })
  const handlers = {
    en: handlerOf(build),
    ur: handlerOf(
      typeof build === "function"
        ? (): Promise<ServerBuild> => build().then(inUrdu)
        : inUrdu(build),
    ),
  }
  return router.use(limitForm, compression(), (req, res, next) =>
    handlers[localeOf(req.url)](req, res, next),
  )
}

function inAllLanguages(...paths: string[]): string[] {
  return LOCALES.flatMap((each) => paths.map((path) => localePath(path, each)))
}
