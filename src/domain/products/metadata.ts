import { z } from "@medusajs/framework/zod"
import { CONDITION_LABELS, PTA_LABELS, type Condition, type PtaStatus } from "#contract/product"
import { inSpecOrder } from "#contract/specs"

// Staff can type anything into the dashboard's metadata editor. What can't be read counts as unset.

const text = z
  .union([z.string().trim().min(1), z.number().transform(String)])
  .nullable()
  .catch(null)

const flag = z.union([z.boolean(), z.stringbool()]).catch(false)

/** Takes a choice by its key or its label, in any case: `not_approved` or `Non-PTA`. */
function choice<Key extends string>(labels: Record<Key, string>): z.ZodType<Key | null> {
  const letters = (typed: string): string => typed.toLowerCase().replace(/[^a-z]/g, "")
  const keys = Object.keys(labels) as Key[]
  return text.transform(
    (typed) =>
      keys.find((key) => [key, labels[key]].map(letters).includes(letters(typed ?? ""))) ?? null,
  )
}

/** A path on the shop or a web address: nothing that a browser could run. */
export const pictureAddress = z
  .string()
  .regex(/^(\/(?![/\\])|https?:\/\/)/i)
  .nullable()
  .catch(null)

const DEFAULT_HEX = "#000000"

const hex = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^#?([\da-f]{3}){1,2}$/)
  .transform((typed) => typed.replace("#", ""))
  .transform((digits) => `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`)
  .catch(DEFAULT_HEX)

export const colorMetadata = z
  .object({ hex, image: pictureAddress })
  .catch({ hex: DEFAULT_HEX, image: null })

const specs = z
  .array(z.object({ name: text, value: text }).catch({ name: null, value: null }))
  .catch([])
  .transform((rows) =>
    inSpecOrder(rows.flatMap(({ name, value }) => (name && value ? { name, value } : []))),
  )

const ids = z
  .array(z.string().catch(""))
  .catch([])
  .transform((all) => [...new Set(all)].filter((id) => /^prod_\w{1,50}$/.test(id)))

export const productMetadata = z.object({
  sold_out: flag,
  demo: flag,
  notes: text,
  specs,
  fits: ids,
  colors: z.record(z.string(), colorMetadata).catch({}),
})

export const variantMetadata = z.object({
  sold_out: flag,
  pta_status: choice<PtaStatus>(PTA_LABELS),
  condition: choice<Condition>(CONDITION_LABELS),
  warranty: text,
  earlier_price: text
    .transform((typed) => Number(typed?.replaceAll(",", "")))
    .pipe(z.number())
    .catch(0),
})
