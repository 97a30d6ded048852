import { useRouteLoaderData } from "react-router"

/** What the browser needs to know of the server's environment. */
export interface Site {
  /** The origin of absolute links. */
  publicUrl: string
  publishableKey: string
  /** Where uploads are served from, when that isn't `/static`. */
  fileUrl: string | null
}

export function useSite(): Site {
  const root = useRouteLoaderData<{ site: Site }>("root")
  if (!root) throw new Error("useSite() needs the root route's data.")
  return root.site
}
