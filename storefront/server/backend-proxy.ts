import compression from "compression"
import type { Request, RequestHandler, Response } from "express"
import { createProxyMiddleware } from "http-proxy-middleware"
import { Agent, ServerResponse } from "node:http"
import { matchPath } from "react-router"
import { refuse } from "./errors"

/** The dashboard's login page asks `/cloud/auth` whether to offer Medusa Cloud's sign-in. */
const BACKEND_PATHS = /^\/(store|auth|admin|app|static|health|cloud(?=\/auth$))(\/|$)/

/** Each answer to a session renews its cookie, which a shared cache must never keep with a file. */
const FILE_AREAS = ["static", "app"]

/** An uploaded SVG or HTML file must not run as a page of the shop. */
const UPLOAD_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox"

/** The patterns of the backend's other routes, such as a plugin's `/hooks/:name`. */
async function fetchAddedPaths(backendUrl: string): Promise<string[]> {
  const answer = await fetch(new URL("/shop-routes", backendUrl))
  return ((await answer.json()) as { paths: string[] }).paths
}

/** In development the backend `reloads`, and may have other routes each time. */
export async function backendProxy(target: string, reloads: boolean): Promise<RequestHandler> {
  let addedPaths: string[] | undefined
  async function isAdded(path: string): Promise<boolean> {
    if (reloads || !addedPaths) addedPaths = await fetchAddedPaths(target).catch(() => addedPaths)
    return addedPaths?.some((pattern) => matchPath(pattern, path)) ?? false
  }
  await isAdded("/")

  const compress = compression()
  const proxy = createProxyMiddleware<Request, Response>({
    target,
    // Idle sockets are dropped before Node's five seconds, so that none is reused as it closes.
    agent: new Agent({ keepAlive: true, timeout: 4000 }),
    on: {
      error(_error, _req, res): void {
        if (!(res instanceof ServerResponse) || res.headersSent) res.destroy()
        else
          refuse(res, 503, /* i18n */ "The shop can't be reached just now. Try again in a moment.")
      },
    },
  })

  return async (req, res, next) => {
    const area = BACKEND_PATHS.exec(req.path)?.[1] ?? ""
    if (!area && !(await isAdded(req.path))) return next()
    if (area === "static") res.set("Content-Security-Policy", UPLOAD_POLICY)
    if (FILE_AREAS.includes(area)) delete req.headers.cookie
    delete req.headers.forwarded
    Object.assign(req.headers, forwardedHeaders(req))
    compress(req, res, () => void proxy(req, res, next))
  }
}

/** Medusa believes the one hop before it, so what a client claims is replaced, not added to. */
export function forwardedHeaders(req: Request): Record<string, string> {
  return {
    "x-forwarded-for": req.ip ?? "",
    "x-forwarded-proto": req.protocol,
    "x-forwarded-host": req.host ?? "",
  }
}
