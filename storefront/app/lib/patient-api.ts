import type { FetchArgs } from "@medusajs/js-sdk"
import { browserApi } from "./api"
import { deadline } from "./deadline"
import { retryGatewayErrors } from "./retry-gateway-errors"

/** A write that is given up on may still happen, so it is waited for longer than a read. */
const WRITE_PATIENCE_MS = 30_000

/** Calls the backend, and sits out a restart of it. */
export function patientApi<Answer>(path: string, init?: FetchArgs): Promise<Answer> {
  const patience = init?.method ? WRITE_PATIENCE_MS : undefined
  return retryGatewayErrors(() => browserApi(path, { signal: deadline(patience), ...init }))
}
