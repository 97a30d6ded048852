import { parsePhoneNumberFromString } from "libphonenumber-js/min"
import { plainDigits } from "./text"

export const PHONE_MESSAGE = /* i18n */ "That is not a phone number. Type it like 0300 1234567."

/** The international form of a number however it was typed, Urdu digits included. */
export function normalizePhone(typed: string): string | null {
  const plain = plainDigits(typed)
    .replace(/[\s\p{Pd}]+/gu, " ")
    .trim()
  const phone = parsePhoneNumberFromString(plain, { defaultCountry: "PK", extract: false })
  if (!phone) return null
  // A slip in a local number can be told for sure; for others only the length is held against it.
  return (phone.countryCallingCode === "92" ? phone.isValid() : phone.isPossible())
    ? phone.number
    : null
}
