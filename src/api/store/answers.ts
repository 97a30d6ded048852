import { routeOf } from "../../medusa-patches/matched-route"
import { isMedusas } from "../access/routes"
import { actorIdOf, guard } from "../guards/guard"
import { publicAnswer } from "./public-relations"

/**
 * Looks at the answer and not at `fields`, because Medusa's routes add relations of their own, and
 * `*products` brings some that nobody named.
 */
export const showOnlyPublic = guard((req, res) => {
  const route = routeOf(req)?.name
  if (!isMedusas(route)) return
  const send = res.json.bind(res)
  res.json = (answer: unknown) => {
    if (res.statusCode >= 400) return send(answer)
    const plain = JSON.parse(JSON.stringify(answer)) as { customer?: { id?: string } }
    // This caller's token is older than the customer that it has just made.
    const callerId = route === "POST /store/customers" ? plain.customer?.id : actorIdOf(req)
    return send(publicAnswer(plain, callerId))
  }
})
