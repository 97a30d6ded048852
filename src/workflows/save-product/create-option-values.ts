import { Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import type { OptionValue } from "./option-writes"

/** Medusa would make them when the product offers them, but would leave them if the save fails. */
export const createOptionValuesStep = createStep(
  "create-option-values",
  async (values: OptionValue[], { container }) => {
    if (values.length === 0) return new StepResponse(undefined, [])
    const products = container.resolve(Modules.PRODUCT)
    const known = await products.listProductOptionValues({ $or: values })
    const created = await products.createProductOptionValues(
      values.filter(
        ({ option_id, value }) =>
          !known.some((each) => each.option_id === option_id && each.value === value),
      ),
    )
    return new StepResponse(
      undefined,
      created.map(({ id }) => id),
    )
  },
  async (ids, { container }) => {
    if (ids?.length) await container.resolve(Modules.PRODUCT).deleteProductOptionValues(ids)
  },
)
