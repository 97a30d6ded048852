import { setTimeout } from "node:timers/promises"
import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { SHIPPING } from "../../../../../modules/shipping"
import { readCourierStatement } from "../../../../../queries/shipping/parcels"
import { startStatement } from "../../../../../workflows/shipping/statements"

/** A few parcels are done within this, and need no second request. */
const WAITS = 20
const WAIT_MS = 100

export async function POST(
  { scope, params, auth_context }: AuthenticatedMedusaRequest,
  res: MedusaResponse,
): Promise<void> {
  const id = String(params.id)
  await startStatement(scope, { id, by: auth_context.actor_id })
  for (let waits = 0; waits < WAITS; waits++) {
    if ((await scope.resolve(SHIPPING).statement(id)).status !== "running") break
    await setTimeout(WAIT_MS)
  }
  const statement = await readCourierStatement(scope, id)
  res.status(statement.status === "running" ? 202 : 200).json({ statement })
}
