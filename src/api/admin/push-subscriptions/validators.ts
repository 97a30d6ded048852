import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import type { NewPushSubscription } from "#contract/push"
import { text } from "#contract/schemas/fields"
import { on, validBody } from "../../validation"

function key(bytes: number): z.ZodType<string> {
  return text(100).refine(
    (typed) => /^[\w-]+$/.test(typed) && Buffer.from(typed, "base64url").length === bytes,
    `Must be ${bytes} bytes in base64url.`,
  )
}

const subscription = z.object({
  endpoint: text(2000).pipe(z.url("Must be an address.")),
  keys: z.object({ p256dh: key(65), auth: key(16) }),
}) satisfies z.ZodType<NewPushSubscription>

export const pushMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/push-subscriptions", validBody(subscription)),
]
