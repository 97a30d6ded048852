import { Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import type { PricePlan } from "../../modules/catalog/plan/prices"

/** Medusa's own step doesn't read the earlier prices, and so can't put them back. */
export const changePricesStep = createStep(
  "change-prices",
  async (changes: PricePlan["changed"], { container }) => {
    await container.resolve(Modules.PRICING).upsertPriceSets(changes.map(({ after }) => after))
    return new StepResponse(
      undefined,
      changes.map(({ before }) => before),
    )
  },
  async (before = [], { container }) => {
    await container.resolve(Modules.PRICING).upsertPriceSets(before)
  },
)
