import { isUtf8 } from "node:buffer"
import { legacyHookDecode } from "@exodus/bytes/encoding.js"
import { invalid } from "../../../refusals"

/** UTF-8, UTF-16 with its byte-order mark, or what Excel on Windows saves. Lines end in `\n`. */
export function textOf(bytes: Uint8Array, name: string): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252")
  if (text.includes("\0")) {
    invalid(
      `"${name}" can't be read as text. In Excel, save it as "CSV UTF-8" or as a workbook (.xlsx). In Notepad, save it with the encoding UTF-8.`,
    )
  }
  return text.replace(/\r\n?/g, "\n")
}
