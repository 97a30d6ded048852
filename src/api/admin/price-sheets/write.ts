import { setTimeout } from "node:timers/promises"
import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ColumnQuestion, SheetApproval } from "#contract/price-sheet"
import { AmbiguousColumnError } from "../../../domain/prices/list/columns"
import type { Task } from "../../../modules/price-sheets"
import { OPERATOR } from "../../../queries/accounts/team"
import { readSheet } from "../../../queries/prices/sheets"
import { startSheet } from "../../../workflows/prices/run"
import { withConflicts, type Route } from "../../errors"

/** Most days' sheets end within this, and need no second request. */
const TIMEOUT_MS = 2000

/** Answers with the sheet whose id the work gives. */
export function sheetWrite<Body>(
  work: (req: AuthenticatedMedusaRequest<Body>) => Promise<string>,
): Route<Body> {
  return withConflicts(async (req, res) => {
    try {
      const sheet = await readSheet(req.scope, await work(req))
      res.status(sheet.status === "running" ? 202 : 200).json({ sheet })
    } catch (error) {
      if (!(error instanceof AmbiguousColumnError)) throw error
      ask(res, error)
    }
  })
}

function ask(res: MedusaResponse, { message, field, candidates }: AmbiguousColumnError): void {
  const question = { message, field, candidates }
  res
    .status(422)
    .json({ type: "invalid_data", code: "choose_column", ...question } satisfies ColumnQuestion)
}

export function actorOf(req: AuthenticatedMedusaRequest): string {
  return req.path.startsWith("/operator") ? OPERATOR : req.auth_context.actor_id
}

export async function runTask(
  req: AuthenticatedMedusaRequest,
  id: string,
  task: Task,
  approval?: SheetApproval,
): Promise<string> {
  const by = actorOf(req)
  const { ended } = await startSheet(req.scope, { id, task, by, ...approval })
  await Promise.race([ended, setTimeout(TIMEOUT_MS, null, { ref: false })])
  return id
}
