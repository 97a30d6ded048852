import { t } from "#contract/language"

/** `1 phone`, `2 phones`. */
export function countOf(count: number, noun: string): string {
  return t(`${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`)
}
