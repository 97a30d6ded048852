import { expect, test } from "vitest"
import { chooseDefault } from "./choose-default"

const one = (id: string, appMetadata: string) => ({
  id,
  is_deleted: appMetadata.includes("deleted"),
  is_used: appMetadata.includes("used"),
  was_shops: appMetadata.includes("shop's"),
})

test.each([
  ["the current one, while it has goods", "used shop's", "used", "current"],
  ["the shop's earlier one, when the current one is empty", "used shop's deleted", "", "earlier"],
  ["an empty current one, and not goods that were kept apart", "used", "shop's", "current"],
  ["any that is left, when the current one is gone and was empty", "", "deleted", "earlier"],
  ["none, when all are gone and were empty", "deleted", "deleted", undefined],
])("chooses %s", (_, earlier, current, chosen) => {
  const all = [one("earlier", earlier), one("current", current)]

  expect(chooseDefault(all, "current")?.id).toBe(chosen)
})
