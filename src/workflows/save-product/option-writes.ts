import type {
  CreateProductOptionDTO,
  ProductOptionProductValueUpdate,
} from "@medusajs/framework/types"
import type { SavePlan } from "../../modules/catalog/plan/plan"

interface OptionWrites {
  created: CreateProductOptionDTO[]
  offered: ProductOptionProductValueUpdate[]
  withdrawn: ProductOptionProductValueUpdate[]
}

/** An option may be shared with other products, so only what this one offers of it is changed. */
export function optionWrites({ id: product_id, isNew, options }: SavePlan): OptionWrites {
  const kept = options.filter((option) => !option.isNew)
  return {
    // A new product makes its options itself.
    created: options
      .filter((option) => option.isNew && !isNew)
      .map(({ id, title, added }) => ({ id, title, values: added, is_exclusive: true })),
    offered: kept.map(({ id, added }) => ({
      product_id,
      product_option_id: id,
      add: added.map((value) => ({ value })),
    })),
    withdrawn: kept.map(({ id, dropped }) => ({
      product_id,
      product_option_id: id,
      remove: dropped,
    })),
  }
}
