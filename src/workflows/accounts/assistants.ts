import type { MedusaContainer } from "@medusajs/framework/types"
import type { AssistantAct } from "#contract/assistants"
import { formatRupees } from "#contract/money"
import { databaseOf } from "../../database"
import { forbidden } from "../../errors"
import { outsideTransaction } from "../../medusa-patches/transaction"
import { readConcessions, rulesFor } from "../../queries/accounts/assistants"

export async function noteAct(
  container: MedusaContainer,
  act: Pick<AssistantAct, "kind" | "by"> & Partial<Omit<AssistantAct, "order_number">>,
): Promise<void> {
  await databaseOf(container)("assistant_act").insert(act)
}

/**
 * Holds a write to the owner's rules by what it has done to its orders, so that no route can get
 * round them. It must be all the work of a transaction that has its orders locked.
 */
export async function watchAssistant<Result>(
  container: MedusaContainer,
  by: string | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  const rules = await rulesFor(container, by)
  const result = await work()
  if (!rules || !by) return result

  for (const order_id of await changedOrders(container)) {
    // Any other connection still sees the order as it was.
    const before = await outsideTransaction(() => readConcessions(container, order_id))
    const after = await readConcessions(container, order_id)
    const [was, percent] = [before, after].map(
      ({ given, listed }) => given && (100 * given) / Math.max(listed, given),
    ) as [number, number]

    const isMore = after.given > before.given
    if (rules.max_discount !== null && percent > rules.max_discount && (isMore || percent > was)) {
      const most = formatRupees(Math.floor((after.listed * rules.max_discount) / 100))
      forbidden(
        `An assistant can take at most ${rules.max_discount}% off, which is ${most} on this order. Ask an owner.`,
        "discount_too_large",
      )
    }
    if (isMore)
      await noteAct(container, {
        kind: "discount",
        by,
        order_id,
        amount: after.given - before.given,
        percent,
      })

    if (after.refunded > before.refunded) {
      if (!rules.refunds) forbidden("Only an owner can record a refund.", "owners_only")
      await noteAct(container, {
        kind: "refund",
        by,
        order_id,
        amount: after.refunded - before.refunded,
      })
    } else if (after.paid < before.paid) {
      if (!rules.refunds) forbidden("Only an owner can undo a payment.", "owners_only")
      await noteAct(container, {
        kind: "payment_undone",
        by,
        order_id,
        amount: before.paid - after.paid,
      })
    }
  }
  return result
}

/** Runs the triggers that wait for the commit now. They note each order that was written to. */
async function changedOrders(container: MedusaContainer): Promise<string[]> {
  const database = databaseOf(container)
  await database.raw("set constraints all immediate")
  const { rows } = await database.raw<{ rows: [{ ids: string | null }] }>(
    "select current_setting('gadgethub.indexed', true) as ids",
  )
  return rows[0].ids?.match(/\S+/g) ?? []
}
