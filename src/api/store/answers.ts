import { routeOf } from "../../medusa-patches/matched-route"
import { isMedusas } from "../access/routes"
import { actorIdOf, guard } from "../guards/guard"
import { publicAnswer } from "./public-relations"

/**
 * Looks at the answer and not at `fields`, because Medusa's routes add relations of their own, and
 * `*products` brings some that nobody named.
 */
export const showOnlyPublic = guard((req, res) => {
  if (!isMedusas(routeOf(req)?.name)) return
  const send = res.json.bind(res)
  res.json = (answer: unknown) => {
    if (res.statusCode >= 400) return send(answer)
    const plain = JSON.parse(JSON.stringify(answer)) as Record<string, unknown>
    return send(publicAnswer(plain, actorIdOf(req)))
  }
})
