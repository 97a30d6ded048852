import { isCostHeader } from "#contract/price-sheet"
import { forbidden } from "../../errors"
import { routeOf } from "../../medusa-patches/matched-route"
import { PRICE_SHEETS } from "../../modules/price-sheets"
import { rulesFor } from "../../queries/accounts/assistants"
import { noteAct } from "../../workflows/accounts/assistants"
import { actorIdOf, guard } from "../guards/guard"
import { seesCosts } from "./guards"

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

/** A purchase, a sheet that was marked up and one with a column of costs all tell costs. Whoever uploaded it has seen those. */
export const keepSheetCosts = guard(async (req) => {
  const route = routeOf(req)
  if (!route?.name.includes("/admin/price-sheets/:id") || (await seesCosts(req))) return

  const sheets = req.scope.resolve(PRICE_SHEETS)
  const { id, kind, markup, columns, created_by } = await sheets.record(String(route.params.id))
  if (created_by === actorIdOf(req)) return
  const headers = [
    columns.price,
    ...(await sheets.sheet(id, true)).unread.map(({ column }) => column),
  ]
  if (kind === "purchase" || markup || headers.some((header = "") => isCostHeader(header)))
    forbidden("This sheet has the shop's costs, so only an owner can open it.", "owners_only")
})
