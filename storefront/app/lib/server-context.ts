import { createContext } from "react-router"
import type { Api } from "./api"
import type { Site } from "./site"

/** What the server hands to loaders and actions: `context.get(serverContext)`. */
export interface ServerContext {
  site: Site
  api: Api
  /** A read that is remembered until the data changes, and for as long as the backend is down. */
  readCached: <Answer>(path: string) => Promise<Answer>
}

export const serverContext = createContext<ServerContext>()
