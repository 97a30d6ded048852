import { PUBLIC_FILES_PATH } from "#contract/pictures"
import { environment } from "../../environment"
import { routeOf } from "../../medusa-patches/matched-route"
import { isMedusas } from "../access/routes"
import { guard } from "./guard"

// An upload is stored as `/static/…`, so that a shop can move. Medusa's clients need whole addresses.
const PICTURE_FIELD = /^(url|thumbnail|images?|logo|photo|avatar_url)$/

const STORED = `${PUBLIC_FILES_PATH}/`
const WHOLE = environment.PUBLIC_URL + STORED

function asWhole(field: string, value: unknown): unknown {
  const isUpload =
    typeof value === "string" && value.startsWith(STORED) && PICTURE_FIELD.test(field)
  return isUpload ? environment.PUBLIC_URL + value : value
}

function storeRelative(holder: object, above = ""): void {
  for (const [key, value] of Object.entries(holder) as [string, unknown][]) {
    const field = Array.isArray(holder) ? above : key
    if (typeof value === "object" && value) storeRelative(value, field)
    else if (typeof value === "string" && value.startsWith(WHOLE) && PICTURE_FIELD.test(field)) {
      Reflect.set(holder, key, value.slice(environment.PUBLIC_URL.length))
    }
  }
}

export const translatePictureAddresses = guard((req, res) => {
  if (req.body) storeRelative(req.body)
  if (!isMedusas(routeOf(req)?.name)) return
  res.json = (answer: unknown) => res.type("json").send(JSON.stringify(answer, asWhole))
})
