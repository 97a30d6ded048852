import { htmlEscape } from "escape-goat"

export const XML_START = '<?xml version="1.0" encoding="UTF-8"?>\n'

/** XML has no way to write these, and one of them would make the whole file unreadable. */
const UNWRITABLE = /[\p{Cc}\p{Noncharacter_Code_Point}]/gu

export function element(name: string, text: string): string {
  return `<${name}>${htmlEscape(text.replace(UNWRITABLE, ""))}</${name}>`
}
