// The export's column "As exported" has a short digest of each cell of its row. By these an import
// tells the cells that were edited from those that are only out of date.
import { hash } from "node:crypto"
import { parseRupees } from "#contract/money"
import { oneLine } from "#contract/text"
import { MAX_CELL_LENGTH } from "./read/grid"

const DIGEST_LENGTH = 5

/** A letter first, so that no spreadsheet takes it for a number. */
const START = "x"

function digestOf(id: string, name: string, cell: string): string {
  const text = oneLine(cell.trim().slice(0, MAX_CELL_LENGTH))
  // A spreadsheet saves 45000 as "45,000" or "45000.00", and "007" as "7".
  const value = /^[\d.]+$/.test(text) ? Number(text) : (parseRupees(text) ?? text)
  return hash("sha1", [id, oneLine(name), value].join("\n")).slice(0, DIGEST_LENGTH)
}

export function fingerprintOf(id: string, cells: [name: string, value: string][]): string {
  return START + cells.map(([name, value]) => digestOf(id, name, value)).join("")
}

export function isAsExported(fingerprint: string, id: string, name: string, cell: string): boolean {
  const digests = fingerprint.slice(START.length).match(new RegExp(`.{${DIGEST_LENGTH}}`, "g"))
  return Boolean(digests?.includes(digestOf(id, name, cell)))
}
