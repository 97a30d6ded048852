import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { mountedRoutes } from "../../medusa-patches/matched-route"
import { isMedusas } from "../access/routes"

/** The shop's own, and those of Medusa's that no stranger should reach. */
const BUILT_IN = /^\/(admin|auth|store|cloud|health|operator|shop-(products|routes|version))(\/|$)/

/** Tells the storefront of the routes that an engineer or a plugin has added outside `/store` and `/admin`. */
export function GET(_: MedusaRequest, res: MedusaResponse): void {
  const paths = [...mountedRoutes]
    .filter((route) => !isMedusas(route))
    .map((route) => route.split(" ")[1] ?? "")
  res.json({ paths: [...new Set(paths)].filter((path) => !BUILT_IN.test(path)) })
}
