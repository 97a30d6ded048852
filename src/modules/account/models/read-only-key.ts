import { model } from "@medusajs/framework/utils"

/** Its `id` is that of one of Medusa's secret keys. */
export const ReadOnlyKey = model.define("read_only_key", { id: model.id().primaryKey() })
