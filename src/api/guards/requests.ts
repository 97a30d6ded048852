import type { MiddlewareRoute } from "@medusajs/framework/http"
import { parseCorsOrigins } from "@medusajs/framework/utils"
import { ATTEMPT_HEADER, KEY_IS_USED } from "#contract/attempts"
import { MAX_BODY_DEPTH } from "#contract/limits"
import { retryKey } from "#contract/schemas/fields"
import { DISK_IS_FULL, diskIsFull } from "../../disk"
import { allowedOrigins, environment } from "../../environment"
import { forbidden, invalid } from "../../errors"
import { routeOf } from "../../medusa-patches/matched-route"
import { CATALOG } from "../../modules/catalog"
import { REDIS_IS_AWAY, redisIsAway } from "../../redis"
import { beginAttempt } from "../../workflows/form-attempts"
import { on, parse } from "../validation"
import { actorIdOf, guard, isRead, type GuardedRequest } from "./guard"
import { limitWrites } from "./limits"

/** Any answer may be about its caller, or renew their session's cookie. */
export const keepPrivate = guard((_, res) => void res.set("Cache-Control", "no-store"))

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

/** Whether the setting for this API, such as `STORE_CORS`, names the page's origin. */
function isAllowedSite(req: GuardedRequest): boolean {
  const api = req.baseUrl.slice(1).toLowerCase() as keyof typeof allowedOrigins
  const origin = req.get("origin") ?? ""
  return parseCorsOrigins(allowedOrigins[api]).some((each) =>
    typeof each === "string" ? each === origin : each.test(origin),
  )
}

export const refuseOtherSites = guard((req) => {
  if (
    !["GET", "HEAD", "OPTIONS"].includes(req.method) &&
    isFromElsewhere(req) &&
    !isAllowedSite(req)
  ) {
    forbidden("A page of another site can't write to the shop.")
  }
})

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false
  return levels === 0 || Object.values(value).some((inner) => isDeeper(inner, levels - 1))
}

/** Medusa takes `metadata` of any depth, and copies it by recursion. */
export const limitNesting = guard(({ body }) => {
  if (!isDeeper(body, MAX_BODY_DEPTH)) return
  invalid(`The body may be nested at most ${MAX_BODY_DEPTH} levels deep.`)
})

/** A save answers while its product is being written for shoppers. No request may find it missing. */
export const awaitReadModel = guard(({ scope }) => scope.resolve(CATALOG).refreshed())

/** Medusa would hold a write until Redis is back, and might make only half of it. */
export const requireRedis = guard(async (req, res) => {
  if (!isRead(req) && (await redisIsAway())) res.status(503).json(REDIS_IS_AWAY)
})

/** These write next to nothing, and an owner must be able to sign in and see what is wrong. */
const STILL_OPEN = /^\/(auth|operator)\/|\/(sign-in|code|quote|backups|attempts\/:key)$/

export const requireDiskSpace = guard(async (req, res) => {
  const [, path] = routeOf(req)?.name.split(" ") ?? []
  if (!path || isRead(req) || STILL_OPEN.test(path)) return
  if (await diskIsFull()) res.status(503).json(DISK_IS_FULL)
})

const USED = {
  type: "not_allowed",
  code: "key_reused",
  message: "This attempt's key has been used. POST /store/attempts/:key says what became of it.",
}

/** Keeps the answer to a write, for a sender whom it may not reach. */
export const noteAttempt = guard(async (req, res) => {
  const key = req.get(ATTEMPT_HEADER)
  if (!key || isRead(req)) return
  if (!req.path.startsWith("/admin/") || !actorIdOf(req)) await limitWrites(req, res)
  if (res.headersSent) return
  const end = await beginAttempt(req.scope, parse(retryKey.toLowerCase(), key))
  if (!end) return void res.status(KEY_IS_USED).json(USED)

  const send = res.json.bind(res)
  res.json = (body: unknown) => {
    end({ status: res.statusCode, body })
    return send(body)
  }
  res.once("prefinish", () => end())
  // An upload that breaks off is never looked at.
  const broken = (): void => end({ status: 400, body: { message: "The upload broke off." } })
  if (!req.complete) req.once("close", () => req.complete || broken())
})

export const attemptMiddlewares: MiddlewareRoute[] = [
  on("POST", "/store/attempts/:key", guard(limitWrites)),
]
