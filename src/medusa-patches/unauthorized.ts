import { MedusaError } from "@medusajs/framework/utils"
import { response } from "express"

/** Medusa's check of a session, token or key answers before any middleware of ours, with only a message. */
export function giveUnauthorizedItsCode(): void {
  const json = Reflect.get(response, "json")
  const type = MedusaError.Types.UNAUTHORIZED
  response.json = function (body: object) {
    return json.call(this, this.statusCode === 401 ? { type, code: type, ...body } : body)
  }
}
