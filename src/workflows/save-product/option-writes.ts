import type {
  CreateProductOptionDTO,
  ProductOptionProductValueUpdate,
} from "@medusajs/framework/types"
import type { SavePlan } from "../../modules/catalog/plan/plan"

export interface OptionValue {
  option_id: string
  value: string
}

interface OptionWrites {
  created: CreateProductOptionDTO[]
  values: OptionValue[]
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
    values: kept.flatMap(({ id, added }) => added.map((value) => ({ option_id: id, value }))),
    offered: kept.map(({ id, added }) => ({
      product_id,
      product_option_id: id,
      add: added.map((value) => ({ value })),
    })),
    withdrawn: kept
      .filter(({ dropped }) => dropped.length > 0)
      .map(({ id, dropped }) => ({
        product_id,
        product_option_id: id,
        remove: dropped,
      })),
  }
}
