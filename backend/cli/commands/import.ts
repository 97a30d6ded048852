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
  /** Each as `words=answer`. */
  answer?: string[]
}

export async function importSheet(file: string, options: ImportOptions): Promise<void> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Failure(`${file} can't be read (${code}).`)
  })
  const form = new FormData()
  form.set("file", new Blob([bytes]), path.basename(file))
  form.set(
    "columns",
    pairsOf(options.column, `--column takes a field and a header, as in "price=Retail Price".`),
  )
  form.set(
    "answers",
    pairsOf(options.answer, `--answer takes words and what they mean, as in "jv=non_pta".`),
  )
  if (options.markup !== undefined) form.set("markup", options.markup)
  if (options.category !== undefined) form.set("category", options.category)

  const sheet = await operate(async (operator) => {
    const preview = await operator.previewSheet(form)
    return options.apply ? step("Applying the sheet", () => apply(operator, preview.id)) : preview
  })
  console.log(describeSheet(sheet))
  if (sheet.failure) throw new Failure(`${sheet.failure} Import it again to finish it.`)
}

/** `name=value` pairs, as JSON. */
function pairsOf(pairs: string[] = [], mistake: string): string {
  const entries = pairs.map((pair) => {
    const parts = /^([^=]+)=(.*)$/.exec(pair)
    if (!parts) throw new Failure(mistake)
    return parts.slice(1)
  })
  return JSON.stringify(Object.fromEntries(entries))
}

async function apply(operator: Operator, id: string): Promise<PriceSheet> {
  let { status } = await operator.applySheet(id)
  while (status === "running") {
    await setTimeout(500, null, { signal: stopping })
    status = (await operator.sheet(id, { rows: false })).status
  }
  return operator.sheet(id, { rows: true })
}
