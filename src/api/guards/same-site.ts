import { environment } from "../../environment"
import { forbidden } from "../../refusals"
import { guard, type GuardedRequest } from "./guard"

/** Browsers say where a request comes from; other clients carry no cookie that could be abused. */
function isFromElsewhere(req: GuardedRequest): boolean {
  const site = req.get("sec-fetch-site")
  if (site) return site !== "same-origin" && site !== "none"
  // That header is not sent over plain http, which is how an owner first tries the shop on a phone.
  const origin = req.get("origin")
  return (
    Boolean(origin) &&
    origin !== environment.PUBLIC_URL &&
    URL.parse(origin ?? "")?.host !== req.host
  )
}

export const refuseOtherSites = guard((req) => {
  if (!["GET", "HEAD", "OPTIONS"].includes(req.method) && isFromElsewhere(req)) {
    forbidden("A page of another site can't write to the shop.")
  }
})
