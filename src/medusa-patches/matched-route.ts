import { ApiLoader } from "@medusajs/framework/http"
import { Router } from "express"

export interface MatchedRoute {
  /** Its method and pattern, as `GET /store/carts/:id`. */
  name: string
  params: Partial<Record<string, string>>
}

/** Each as `GET /store/carts/:id`. */
export const mountedRoutes = new Set<string>()

const matches = new WeakMap<object, MatchedRoute>()

/**
 * Medusa tells a middleware nothing of the route that will answer, and a path has many spellings.
 * Its tracing hook is shown each route as it is mounted, so the middleware that this gives can hold
 * the same routes in the same order, and let Express say which one a request matches.
 */
export function matchRoutes(): Router {
  const router = Router()
  ApiLoader.traceRoute = (handler, { method, route }) => {
    mountedRoutes.add(`${method} ${route}`)
    router[method.toLowerCase() as "get"](route, (req, _, next) => {
      matches.set(req, { name: `${method} ${route}`, params: req.params as MatchedRoute["params"] })
      next("router")
    })
    return handler
  }
  return router
}

export function routeOf(req: object): MatchedRoute | undefined {
  return matches.get(req)
}
