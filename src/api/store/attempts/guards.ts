import type { MiddlewareRoute } from "@medusajs/framework/http"
import { ATTEMPT_HEADER, KEY_IS_USED } from "#contract/attempts"
import { beginAttempt } from "../../../workflows/form-attempts"
import { actorIdOf, guard, isRead } from "../../guards/guard"
import { limitWrites } from "../../guards/limits"
import { on } from "../../on"
import { retryKey } from "../../order-fields"
import { parse } from "../../validation"

const USED = { type: "not_allowed", message: "This attempt's key has been used. Make a new one." }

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
