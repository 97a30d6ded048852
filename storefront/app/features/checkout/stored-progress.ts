import * as z from "zod/mini"
import { storedValue, type StoredValue } from "~/lib/stored-value"
import { orderRequestSchema } from "./order-request"
import { NO_PROGRESS, type Progress } from "./progress"

const VERSION = 1

const schema = z.object({
  version: z.literal(VERSION),
  attempt: z.nullable(z.object({ request: orderRequestSchema, refused: z.boolean() })),
  recorded: z.nullable(
    z.object({ request: orderRequestSchema, number: z.number(), url: z.string() }),
  ),
})

export const storedProgress: StoredValue<Progress> = storedValue<Progress>({
  key: "gadgethub.order",
  empty: NO_PROGRESS,
  encode: (progress) => ({ ...progress, version: VERSION }),
  decode: (stored) => schema.parse(stored),
})

export function changeProgress(change: (progress: Progress) => Progress): void {
  storedProgress.set(change(storedProgress.get()))
}
