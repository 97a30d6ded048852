import { CONDITION_LABELS, PTA_LABELS, type Condition, type PtaStatus } from "#contract/product"
import { keyOf, trimEdges } from "./key"

/** What makes one phone worth far less than another of the same name. */
export interface Facts {
  pta_status?: PtaStatus | null
  condition?: Condition | null
}

export const FACTS = ["pta_status", "condition"] as const

const PHRASES: [RegExp, Facts][] = [
  [
    /\b(?:no[nt]?|without|n)[\s_.-]*pta(?:[\s-]*approved)?\b|\bpta[\s-]*(?:not[\s-]*approved|blocked)\b/i,
    { pta_status: "not_approved" },
  ],
  [/\b(?:official )?pta(?:[\s-]*approved)?\b/i, { pta_status: "approved" }],
  [/\b(?:used|second[\s-]*hand)\b/i, { condition: "used" }],
  [/\brefurb(?:ished)?\b/i, { condition: "refurbished" }],
  [/\b(?:open[\s_-]*box|box[\s-]*open)\b/i, { condition: "open_box" }],
  [/\b(?:brand[\s-]*new|(?:box|pin)[\s-]*pack(?:ed)?)\b/i, { condition: "new" }],
]

export function takeFacts(text: string): { facts: Facts; rest: string } {
  let facts: Facts = {}
  let rest = text
  for (const [phrase, fact] of PHRASES) {
    if (!phrase.test(rest)) continue
    facts = { ...fact, ...facts }
    rest = trimEdges(rest.replace(phrase, " "))
  }
  return { facts, rest }
}

export function isYes(cell = ""): boolean {
  return /^(?:y|yes|true|1)$/.test(keyOf(cell))
}

export function ptaIn(cell: string): PtaStatus | null | undefined {
  if (isYes(cell) || /^(?:approved|official)$/.test(keyOf(cell))) return "approved"
  if (/^(?:n|no|non|false|0|no[nt]approved)$/.test(keyOf(cell))) return "not_approved"
  return takeFacts(cell).facts.pta_status
}

export function conditionIn(cell: string): Condition | null | undefined {
  return keyOf(cell) === "new" ? "new" : takeFacts(cell).facts.condition
}

/** Whether a seller has to say so. A phone is taken to be new and approved unless they do. */
export function isLesser(fact: PtaStatus | Condition | null | undefined): boolean {
  return Boolean(fact) && fact !== "approved" && fact !== "new"
}

export function labelOf({ pta_status, condition }: Facts): string {
  const labels = [pta_status && PTA_LABELS[pta_status], condition && CONDITION_LABELS[condition]]
  return labels.filter(Boolean).join(" ")
}
