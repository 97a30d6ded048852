import { randomUUID } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId, MedusaError } from "@medusajs/framework/utils"
import { ABANDONED_DAYS } from "#contract/limits"
import { logFault } from "#contract/log"
import type { ParcelOutcome, StatementRevision } from "#contract/shipping"
import { DAY_MS } from "#contract/time"
import type { SheetFile } from "../../domain/files/file"
import { statusOf } from "../../domain/orders/status"
import { readStatement } from "../../domain/shipping/read-statement"
import { planRow, planStatement, type StatementRecord } from "../../domain/shipping/statement"
import { invalidField, notAllowed } from "../../errors"
import { OUTBOX } from "../../modules/outbox"
import { SHIPPING } from "../../modules/shipping"
import { readParcels } from "../../queries/shipping/parcels"
import { watchAssistant } from "../accounts/assistants"
import { withOrdersLocked } from "../lock"
import { readOrderForWrite } from "../orders/change-order"
import { adjustOrder, capturePayment } from "../orders/payments"
import { takeStep } from "../orders/steps"
import type { JobKind } from "../outbox"
import { correctParcel } from "./correct-parcel"

/** Gives the id of a preview, and changes no order. */
export async function previewStatement(
  container: MedusaContainer,
  file: SheetFile,
): Promise<string> {
  const id = generateEntityId(undefined, "stmt")
  await container
    .resolve(SHIPPING)
    .addStatement({ id, name: file.name, ...(await readStatement(file)) })
  return id
}

export function reviseStatement(
  container: MedusaContainer,
  id: string,
  { rows, decision }: StatementRevision,
): Promise<void> {
  const shipping = container.resolve(SHIPPING)
  return withOrdersLocked(container, async () => {
    const { status, entries, decisions, failures } = await shipping.statement(id)
    if (status === "running")
      notAllowed("This statement is still running. Wait until it has finished.")
    if (rows.some((place) => !entries[place]))
      invalidField(["rows"], "The statement has no such row.")

    for (const place of rows) {
      delete failures[place]
      if (decision) decisions[place] = { ...decisions[place], ...decision }
      else delete decisions[place]
    }
    await shipping.updateStatement(id, { decisions, failures })
  })
}

interface StatementJob {
  id: string
  by: string
}

/** The queue does the work, and takes it up again after a crash. */
export function startStatement(container: MedusaContainer, payload: StatementJob): Promise<void> {
  const shipping = container.resolve(SHIPPING)
  return withOrdersLocked(container, async () => {
    if ((await shipping.statement(payload.id)).status === "running") return
    await shipping.updateStatement(payload.id, { status: "running", failures: {} })
    const expires_at = new Date(Date.now() + ABANDONED_DAYS * DAY_MS)
    await container
      .resolve(OUTBOX)
      .add({ kind: "statement", lane: payload.id, payload, expires_at })
  })
}

export function statementJobs(container: MedusaContainer): JobKind<StatementJob> {
  return { run: ({ payload }) => applyStatement(container, payload), longestPauseSeconds: 60 }
}

/** Each row is one transaction, so a checkout waits for one row at most. */
async function applyStatement(container: MedusaContainer, { id, by }: StatementJob): Promise<void> {
  const shipping = container.resolve(SHIPPING)
  const statement = await shipping.statement(id)
  const failures: StatementRecord["failures"] = {}

  for (const [place, { work }] of planStatement(
    statement,
    await readParcels(container, statement),
  ).entries()) {
    if (!work) continue
    await withOrdersLocked(container, () =>
      watchAssistant(container, by, () => applyRow(container, statement, place, by)),
    ).catch((error: MedusaError) => {
      const isRefusal =
        error.type === MedusaError.Types.NOT_ALLOWED || error.type === MedusaError.Types.FORBIDDEN
      if (!isRefusal) logFault(error, { doing: "applying a courier's statement" })
      failures[place] = isRefusal
        ? error.message
        : "The shop had a fault at this row. Apply the statement again."
    })
  }
  await shipping.updateStatement(id, { status: "applied", failures })
}

async function applyRow(
  container: MedusaContainer,
  statement: StatementRecord,
  place: number,
  by: string,
): Promise<void> {
  // Planned again, since the order may have changed while it waited.
  const row = planRow(statement, place, await readParcels(container, statement, place))
  if (!row.work || !row.order || !row.money) return

  const { tracking, payment, discount } = row.work
  const outcome = row.action as ParcelOutcome
  const key = randomUUID()
  const order = await readOrderForWrite(container, row.order.id)

  if (outcome === "lost") await takeStep(container, order, by, { status: "cancelled", lost: true })
  else if (outcome === "delivered") await takeStep(container, order, by, { status: "delivered" })
  else if (statusOf(order) === "dispatched")
    await correctParcel(container, order, by, {
      returning: true,
      reason: `As ${statement.name} says`,
    })

  if (discount > 0)
    await adjustOrder(container, order, by, {
      key,
      kind: "discount",
      amount: discount,
      reason: "The courier collected less",
    })
  if (payment > 0)
    await capturePayment(container, order, by, {
      key,
      amount: payment,
      method: "courier",
      reference: statement.name,
    })
  await container.resolve(SHIPPING).settle({
    key,
    order_id: order.id,
    outcome,
    statement_id: statement.id,
    place,
    tracking,
    ...row.money,
  })
}
