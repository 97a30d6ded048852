import { model } from "@medusajs/framework/utils"

/** For staff only. An order's metadata wouldn't do, since its customer can read that. */
export const DeskNote = model.define("desk_note", {
  id: model.id().primaryKey(),
  order_id: model.text(),
  kind: model.enum(["note", "corrected", "undone"]).default("note"),
  text: model.text(),
  written_by: model.text().nullable(),
})
