import { model } from "@medusajs/framework/utils"

/** Its `id` is a customer's or a user's. In their metadata, they could name any file as theirs. */
export const Avatar = model.define("avatar", {
  id: model.id().primaryKey(),
  url: model.text(),
  file_id: model.text(),
})
