import { plainDigits } from "./text"

/** A phone with two SIMs has two. */
export const IMEIS_PER_UNIT = 2

export const IMEI_MESSAGE = "That is not an IMEI. Dial *#06# on the phone and check all 15 digits."

// A phone shows `IMEI 1: 35 209900 176148 1 / 01`, where the last part is its software's version.
const AS_SHOWN = /^(?:imei(?:\s?[12](?=[\s:]))?[\s:]*)?([\d\s./\p{Pd}]+?)(?:\s*\/\s*\d\d)?$/iu

/** The 15 digits of an IMEI however it was typed or pasted, or `null` if they don't add up. */
export function normalizeImei(typed: string): string | null {
  const digits = AS_SHOWN.exec(plainDigits(typed).trim().replace(/\s+/g, " "))?.[1]?.replace(
    /\D/g,
    "",
  )
  return digits?.length === 15 && luhnSum(digits) % 10 === 0 ? digits : null
}

function luhnSum(digits: string): number {
  return [...digits]
    .map((digit, place) => Number(digit) * (place % 2 === 0 ? 1 : 2))
    .reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0)
}

/** The parts of a text that has one IMEI or several. Each may still be wrong. */
export function imeisIn(typed: string): string[] {
  const split = (text: string, at: RegExp): string[] =>
    normalizeImei(text) ? [text] : text.split(at)
  return split(typed, /[\n,;]/)
    .flatMap((part) => split(part, /[\s/]+/))
    .map((part) => part.trim())
    .filter(Boolean)
}
