import { writeFile } from "node:fs/promises"
import { SHEET_FORMATS } from "#contract/price-sheet"
import { Failure } from "#setup/progress"
import { operate } from "../operate"

export async function exportSheet(file: string): Promise<void> {
  const format = SHEET_FORMATS.find((each) => file.toLowerCase().endsWith(`.${each}`))
  if (!format) throw new Failure("The file's name must end in .csv or .xlsx.")
  const bytes = await operate((operator) => operator.exportSheet(format))
  await writeFile(file, bytes).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Failure(`${file} can't be written (${code}).`)
  })
  console.log(`Wrote the shop's prices and stock to ${file}.`)
}
