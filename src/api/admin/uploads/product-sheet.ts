import type { Upload } from "../../pictures/read-picture"
import { refuseFile } from "../../upload"

/** Refuses what isn't a sheet for Medusa's product import. */
export function requireProductSheet({ originalname, buffer }: Upload): void {
  const [header = ""] = buffer.toString("utf8", 0, 10_000).trim().split("\n", 1)
  if (!/(^|,)"?product (id|handle)"?\s*(,|$)/i.test(header)) {
    refuseFile(
      `File ${originalname} must start with a row of headings, parted by commas, that has "Product Id" or "Product Handle".`,
    )
  }
}
