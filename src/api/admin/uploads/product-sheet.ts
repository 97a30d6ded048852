import { invalid } from "../../../refusals"
import type { Upload } from "../../pictures/read-picture"

/** Refuses what isn't a sheet for Medusa's product import. */
export function requireProductSheet({ originalname, buffer }: Upload): void {
  const [header = ""] = buffer.toString("utf8", 0, 10_000).trim().split("\n", 1)
  if (!/(^|,)"?product (id|handle)"?\s*(,|$)/i.test(header)) {
    invalid(
      `File ${originalname} must start with a row of headings, parted by commas, that has "Product Id" or "Product Handle".`,
    )
  }
}
