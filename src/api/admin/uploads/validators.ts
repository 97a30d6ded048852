import type { MiddlewareRoute } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import { CSVNormalizer, Modules } from "@medusajs/framework/utils"
import { parse } from "papaparse"
import { PRODUCT_PICTURE } from "#contract/pictures"
import { MAX_PRODUCT_PICTURES } from "#contract/product-form"
import type { Upload } from "../../../domain/products/pictures"
import { describeIssue, invalid } from "../../../errors"
import { findProblem } from "../../guards/field-limits"
import { guard } from "../../guards/guard"
import { manyFiles, oneFile } from "../../uploads"

const sheetOnly = guard(({ scope, file }) => file && requireProductSheet(scope, file))

// Only a middleware for all methods runs before Medusa's own, which reads any size into memory.
export const uploadMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/uploads", middlewares: [manyFiles(PRODUCT_PICTURE, MAX_PRODUCT_PICTURES)] },
  { matcher: "/admin/products/import", middlewares: [oneFile(PRODUCT_PICTURE), sheetOnly] },
]

/** Refuses what isn't a sheet for Medusa's product import, or has a field past its limit. */
export async function requireProductSheet(
  container: MedusaContainer,
  { originalname, buffer }: Upload,
): Promise<void> {
  const text = buffer.toString().trim()
  const [header = ""] = text.slice(0, 10_000).split("\n", 1)
  if (!/(^|,)"?product (id|handle)"?\s*(,|$)/i.test(header)) {
    invalid(
      `File ${originalname} must start with a row of headings, parted by commas, that has "Product Id" or "Product Handle".`,
    )
  }

  const layout = { header: true, delimiter: ",", skipEmptyLines: true }
  const rows = parse<Record<string, string>>(text, layout).data
  const regions = await container.resolve(Modules.REGION).listRegions()
  const { toCreate, toUpdate } = new CSVNormalizer(
    rows.map((row, index) => CSVNormalizer.preProcess(row, index + 1)),
    { regions },
  ).proccess()
  for (const [name, product] of Object.entries<object>({ ...toCreate, ...toUpdate })) {
    const problem = findProblem(product, { subject: "products", isStaff: true })
    if (problem) invalid(`File ${originalname}, product ${name}: ${describeIssue(problem)}`)
  }
}
