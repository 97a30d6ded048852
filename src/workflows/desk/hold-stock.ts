import { Modules } from "@medusajs/framework/utils"
import { createStep, createWorkflow, StepResponse } from "@medusajs/framework/workflows-sdk"
import {
  createReservationsStep,
  deleteReservationsByLineItemsStep,
} from "@medusajs/medusa/core-flows"
import type { StockLine } from "../../modules/chat-checkout/desk/dispatch"
import { requireUnits } from "../../modules/chat-checkout/desk/shortage"
import { sumOf } from "../../modules/chat-checkout/records"
import { readStockNeeds } from "../../queries/desk/stock"

const planHoldStep = createStep("plan-hold", async (lines: StockLine[], { container }) => {
  const [needs, reservations] = await Promise.all([
    readStockNeeds(container, lines),
    container
      .resolve(Modules.INVENTORY)
      .listReservationItems({ line_item_id: lines.map(({ id }) => id) }),
  ])
  const of = <Row extends { line_item_id?: string | null }>(rows: Row[], id: string): Row[] =>
    rows.filter(({ line_item_id }) => line_item_id === id)
  const units = (rows: { quantity: unknown }[]): number => sumOf(rows, (r) => Number(r.quantity))

  const release = lines
    .map(({ id }) => id)
    .filter((id) => units(of(needs, id)) !== units(of(reservations, id)))
  const reserve = release.flatMap((id) => of(needs, id))
  for (const need of reserve) {
    requireUnits(need, need.free + units(of(reservations, need.line_item_id)))
  }
  return new StepResponse({
    release,
    reserve: reserve.map(({ title, on_hand, free, ...reservation }) => reservation),
  })
})

/** Makes each line hold as much as its quantity, and leaves alone the ones that already do. */
export const holdStockWorkflow = createWorkflow("hold-stock", (input: { lines: StockLine[] }) => {
  const plan = planHoldStep(input.lines)
  deleteReservationsByLineItemsStep(plan.release)
  createReservationsStep(plan.reserve)
})
