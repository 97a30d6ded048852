import type { MedusaContainer } from "@medusajs/framework/types"
import type { NewBookEntry } from "#contract/cash"
import { endOfDay } from "#contract/time"
import { momentOf } from "../../domain/books/purchases"
import { BOOKS } from "../../modules/books"
import { readCashDay } from "../../queries/books/cash"
import { withOrdersLocked } from "../lock"
import { writeOnce } from "./costs"

export function addBookEntry(
  container: MedusaContainer,
  by: string,
  request: NewBookEntry,
): Promise<void> {
  const { key, supplier, day, ...entry } = request
  const books = container.resolve(BOOKS)
  return writeOnce(container, "entry", request, async () => {
    const supplier_id = supplier ? await books.supplierNamed(supplier) : null
    await books.addEntry({ ...entry, supplier_id, by, at: momentOf(day) })
  })
}

/** The next day opens with what was counted. */
export function closeDay(
  container: MedusaContainer,
  by: string,
  { day, counted }: { day: string; counted: number },
): Promise<void> {
  return withOrdersLocked(container, async () => {
    const { expected } = await readCashDay(container, day)
    const at = new Date(Math.min(Date.now(), endOfDay(day).getTime()))
    await container
      .resolve(BOOKS)
      .closeDay({ day, counted, difference: counted - expected, by, at })
  })
}
