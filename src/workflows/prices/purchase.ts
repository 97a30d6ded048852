import { randomUUID } from "node:crypto"
import { MedusaError } from "@medusajs/framework/utils"
import type { PurchaseChange } from "../../domain/prices/plan/change"
import { BOOKS } from "../../modules/books"
import type { Outcome, Step } from "../../modules/price-sheets"
import { correctPurchase, purchaseIdOf, recordPurchase } from "../books/purchases"
import { finished, leftAlone, noteStart, REFUSALS, type Run } from "./outcomes"

/** Its key is in the plan, so a second try adds nothing. Undoing corrects it to no units. */
export async function movePurchase(run: Run, step: Step<PurchaseChange>): Promise<Outcome> {
  const { container, by, sheet, task } = run
  const { purchase } = step.change
  try {
    await noteStart(run, [step])
    if (task === "apply")
      await recordPurchase(container, by, { ...purchase, reference: sheet.name })
    else {
      const stored = await container.resolve(BOOKS).purchase(purchaseIdOf(purchase.key))
      const lines = stored?.lines.map(({ id, returned, unit_cost }) => ({
        id,
        quantity: returned,
        unit_cost,
        imeis: [],
      }))
      if (stored && lines)
        await correctPurchase(container, by, stored.id, { key: randomUUID(), lines })
    }
    return finished(run, step)
  } catch (error) {
    const { type, message } = error as MedusaError
    if (!REFUSALS.includes(type)) throw error
    return leftAlone(run, step, message)
  }
}
