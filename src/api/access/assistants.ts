import { forbidden } from "../../errors"
import { routeOf } from "../../medusa-patches/matched-route"
import { rulesFor } from "../../queries/accounts/assistants"
import { noteAct } from "../../workflows/accounts/assistants"
import { actorIdOf, guard } from "../guards/guard"

const EXPORT = /^\w+ \/admin\/(?:chat-)?([\w-]+)\/export$/

/** These can set any price on a line or in a list, where no listed price is kept to hold it against. */
const SETS_PRICES =
  /^POST \/admin\/(claims|draft-orders|exchanges|order-changes|order-edits|price-lists|products\/imports?|sales)(?!.*convert-to-order)/

/** What the owner's rules say of whole routes. `watchAssistant` sees to the amounts. */
export const requireAssistantRules = guard(async (req) => {
  const name = routeOf(req)?.name ?? ""
  const exported = EXPORT.exec(name)?.[1]
  const isExport = exported !== undefined || name.includes("/private-files/")
  const isBooking = name.endsWith("/booking-sheet")
  const by = actorIdOf(req)
  const rules =
    isExport || isBooking || SETS_PRICES.test(name) ? await rulesFor(req.scope, by) : undefined
  if (!rules || !by) return

  // Parcels can't be sent without it, and it holds only those.
  if (isBooking)
    return rules.exports
      ? undefined
      : noteAct(req.scope, { kind: "export", by, subject: "booking sheet" })
  if (isExport && !rules.exports) forbidden("Only an owner can export.", "owners_only")
  if (!isExport && rules.max_discount !== null) {
    forbidden(
      "Assistants have a largest discount, so only an owner can do this. Enter and edit orders at the order desk.",
      "owners_only",
    )
  }
  if (exported)
    await noteAct(req.scope, {
      kind: "export",
      by,
      subject: exported.replace("price-sheets", "prices").replace("-", " "),
    })
})
