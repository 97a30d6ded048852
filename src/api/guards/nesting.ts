import { MAX_BODY_DEPTH } from "#contract/limits"
import { invalid } from "../../refusals"
import { guard } from "./guard"

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false
  return levels === 0 || Object.values(value).some((inner) => isDeeper(inner, levels - 1))
}

/** Medusa takes `metadata` of any depth, and copies it by recursion. */
export const limitNesting = guard(({ body }) => {
  if (!isDeeper(body, MAX_BODY_DEPTH)) return
  invalid(`The body may be nested at most ${MAX_BODY_DEPTH} levels deep.`)
})
