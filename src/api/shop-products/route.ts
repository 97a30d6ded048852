import { pipeline } from "node:stream/promises"
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { CATALOG } from "../../modules/catalog"

/** A line of JSON for each product, from which the storefront makes the feeds and the sitemap. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    for await (const products of req.scope.resolve(CATALOG).advertised()) {
      yield products.map((product) => `${JSON.stringify(product)}\n`).join("")
    }
  }
  await pipeline(lines, res.type("application/x-ndjson")).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error
  })
}
