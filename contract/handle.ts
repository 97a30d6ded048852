import { plainDigits } from "./text"

export const MAX_HANDLE_LENGTH = 80

const SPOKEN_SIGNS: Record<string, string> = { "+": " plus ", "&": " and " }

/**
 * The last part of an address, from a name in any script: `Galaxy S24+` is `galaxy-s24-plus`.
 * A name without a letter or a digit gets the fallback.
 */
export function handleFor(name: string, fallback = "item"): string {
  const plain = plainDigits(name.replace(/[™®℠]/g, ""))
    .normalize("NFKD")
    // Accents go, but not the marks that make one Urdu letter into another.
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/['’ـ\p{M}]/gu, "")
  if (wordsIn(plain).length === 0) return fallback
  const words = wordsIn(plain.replace(/[+&]/g, (sign) => SPOKEN_SIGNS[sign] ?? sign))
  return Array.from(words.join("-")).slice(0, MAX_HANDLE_LENGTH).join("").replace(/-$/, "")
}

/** The handle itself if it is free, else the first free one of `handle-2`, `handle-3` and so on. */
export function freeHandle(handle: string, taken: string[]): string {
  const used = new Set(taken)
  let free = handle
  for (let number = 2; used.has(free); number++) free = `${handle}-${number}`
  return free
}

function wordsIn(text: string): string[] {
  return text.match(/[\p{Ll}\p{Lo}\p{Lm}\p{N}]+/gu) ?? []
}
