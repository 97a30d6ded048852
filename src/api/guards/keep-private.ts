import { guard } from "./guard"

/** Any answer may be about its caller, or renew their session's cookie. */
export const keepPrivate = guard((_, res) => void res.set("Cache-Control", "no-store"))
