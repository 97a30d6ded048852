import type { ProductOptionProductValueUpdate } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createStep } from "@medusajs/framework/workflows-sdk"

/** Can't fail the save, which stands by now: a value that no variant has does no harm. */
export const withdrawOptionValuesStep = createStep(
  { name: "withdraw-option-values", continueOnPermanentFailure: true },
  async (updates: ProductOptionProductValueUpdate[], { container }) => {
    if (updates.length > 0) {
      await container.resolve(Modules.PRODUCT).updateProductOptionValuesOnProduct(updates)
    }
  },
)
