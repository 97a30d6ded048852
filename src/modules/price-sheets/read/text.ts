import { legacyHookDecode } from "@exodus/bytes/encoding.js"
import { invalid } from "../../../refusals"

/** UTF-8, or the UTF-16 that a byte-order mark announces. Every line ends in `\n`. */
export function textOf(bytes: Uint8Array, name: string): string {
  const text = legacyHookDecode(bytes)
  if (text.includes("\ufffd") || text.includes("\0")) {
    invalid(
      `"${name}" can't be read as text. In Excel, save it as "CSV UTF-8" or as a workbook (.xlsx). In Notepad, save it with the encoding UTF-8.`,
    )
  }
  return text.replace(/\r\n?/g, "\n")
}
