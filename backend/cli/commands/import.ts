import { readFile } from "node:fs/promises"
import path from "node:path"
import { setTimeout } from "node:timers/promises"
import type { PriceSheet } from "#contract/price-sheet"
import { Failure, step } from "#setup/progress"
import { stopping } from "#setup/stopping"
import { operate } from "../operate"
import type { Operator } from "../operator"
import { describeSheet } from "../sheet-report"

export interface ImportOptions {
  apply?: boolean
  markup?: string
  category?: string
  /** Each as `field=header`. */
  column?: string[]
}

export async function importSheet(file: string, options: ImportOptions): Promise<void> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Failure(`${file} can't be read (${code}).`)
  })
  const form = new FormData()
  form.set("file", new Blob([bytes]), path.basename(file))
  form.set("columns", JSON.stringify(Object.fromEntries((options.column ?? []).map(columnOf))))
  if (options.markup !== undefined) form.set("markup", options.markup)
  if (options.category !== undefined) form.set("category", options.category)

  const sheet = await operate(async (operator) => {
    const preview = await operator.previewSheet(form)
    return options.apply ? step("Applying the sheet", () => apply(operator, preview.id)) : preview
  })
  console.log(describeSheet(sheet))
  if (sheet.failure) throw new Failure(`${sheet.failure} Import it again to finish it.`)
}

function columnOf(answer: string): string[] {
  const parts = /^(\w+)=(.*)$/.exec(answer)
  if (!parts) throw new Failure(`--column takes a field and a header, as in "price=Retail Price".`)
  return parts.slice(1)
}

async function apply(operator: Operator, id: string): Promise<PriceSheet> {
  let { status } = await operator.applySheet(id)
  while (status === "running") {
    await setTimeout(500, null, { signal: stopping })
    status = (await operator.sheet(id, { rows: false })).status
  }
  return operator.sheet(id, { rows: true })
}
