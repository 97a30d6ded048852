import * as z from "zod"
import { MAX_WEBHOOK_URL_LENGTH, WEBHOOK_EVENTS, type NewWebhook } from "../webhooks"
import { oneOf, text } from "./fields"

export const webhookSchema = z.strictObject({
  url: text(MAX_WEBHOOK_URL_LENGTH).pipe(
    z.url({ protocol: /^https?$/, error: "Must be an address that starts with https://." }),
  ),
  events: z
    .array(oneOf(WEBHOOK_EVENTS), "Must be a list of events.")
    .min(1, "Choose at least one event.")
    .transform((events) => [...new Set(events)]),
}) satisfies z.ZodType<NewWebhook>
