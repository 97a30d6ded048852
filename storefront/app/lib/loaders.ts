import { createContext, data } from "react-router"
import { statusOf, type Api } from "./api"
import type { Site } from "./site"

/** What the server hands to loaders and actions: `context.get(serverContext)`. */
export interface ServerContext {
  site: Site
  api: Api
  /** For a read without a query. It is remembered until the data changes, and for as long as the backend is down. */
  readCached: Api
}

export const serverContext = createContext<ServerContext>()

export function throwNotFound(): never {
  throw data(null, { status: 404, statusText: "Not Found" })
}

/** For a loader's `.catch()`: turns a failed call into the error page with the true status. */
export function throwPageError(error: unknown): never {
  const status = statusOf(error)
  if (status === 404 || status === 400) throwNotFound()
  throw data(null, { status: 503, statusText: "Service Unavailable" })
}
