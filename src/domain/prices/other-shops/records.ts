import { convert } from "html-to-text"
import type { Spec } from "#contract/specs"
import { oneLine } from "#contract/text"

/** One row of another shop's export. It notes which columns were asked for. */
export interface ExportRow {
  line: number
  /** The cell under the first of these headers that the file has, in any letter case. */
  cell: (...headers: string[]) => string
  has: (...headers: string[]) => boolean
}

/** Numbers are as the file has them, and are read when the import is planned. */
export interface OtherVariant {
  line: number
  options: Record<string, string>
  sku: string
  price: string
  earlier_price: string
  /** Empty where it is not counted. */
  stock: string
  sold_out?: boolean
  photo: string
  note?: string
  problem?: string
}

export interface OtherProduct {
  title: string
  description: string
  brand: string
  /** What the other shop files it under, the narrowest first. */
  categories: string[]
  /** Its tags and the like, which may say that it is used or non-PTA. */
  labels: string[]
  specs: Spec[]
  hidden: boolean
  photos: string[]
  variants: OtherVariant[]
}

/** Stands for a row that makes no product, so that the preview lists it with the reason. */
export function refusedRow(line: number, title: string, problem: string): OtherProduct {
  const variant = {
    line,
    options: {},
    sku: "",
    price: "",
    earlier_price: "",
    stock: "",
    photo: "",
    problem,
  }
  return {
    title,
    description: "",
    brand: "",
    categories: [],
    labels: [],
    specs: [],
    hidden: true,
    photos: [],
    variants: [variant],
  }
}

const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]

/** Far more than a description may have, and little enough to be read quickly. */
const MAX_HTML_LENGTH = 100_000

/** A line for each paragraph, bullet or row, since the shop shows each line as a bullet. */
export function plainText(html: string): string {
  const text = convert(html.slice(0, MAX_HTML_LENGTH), {
    wordwrap: false,
    preserveNewlines: !/<(p|li|br|div)\b/i.test(html),
    limits: { maxDepth: 50 },
    selectors: [
      { selector: "a", options: { ignoreHref: true } },
      { selector: "ul", options: { itemPrefix: " " } },
      ...["img", "hr"].map((selector) => ({ selector, format: "skip" })),
      ...["tr", "blockquote", ...HEADINGS].map((selector) => ({ selector, format: "block" })),
      ...["td", "th"].map((selector) => ({
        selector,
        format: "inlineSurround",
        options: { prefix: "", suffix: " " },
      })),
    ],
  })
  return text.split("\n").map(oneLine).filter(Boolean).join("\n")
}
