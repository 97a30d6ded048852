import { MAX_SHEET_BYTES, type ColumnQuestion, type PriceSheet } from "#contract/price-sheet"
import { useMutation } from "@tanstack/react-query"
import { useState } from "react"
import { useInSession } from "~/features/account/session/use-session-api"
import { statusOf } from "~/lib/api"
import { postFile } from "../../post-file"
import { SHEETS_API } from "../addresses"
import type { SheetAnswer } from "../use-sheet"

const TOO_LARGE = `The file is over ${MAX_SHEET_BYTES / 1024 ** 2} MB. Split it into smaller ones.`

interface SheetFile {
  file: File
  markup: string
  category?: string
  /** The header for each field that was asked about. */
  columns?: Record<string, string>
}

export interface SheetUpload {
  send: (sent: SheetFile) => void
  /** The file on its way, and the share of it that has gone. */
  sending: { file: File; share: number } | undefined
  failure: { error: Error; sent: SheetFile; question?: ColumnQuestion } | undefined
  dismiss: () => void
}

let latest: { sheet_id: string; file: File } | undefined

/** The shop keeps no file, and the page only the latest, until it is reloaded. */
export function fileOf({ id }: PriceSheet): File | undefined {
  return latest?.sheet_id === id ? latest.file : undefined
}

export function useSheetUpload(onPreview: (sheet: PriceSheet, file: File) => void): SheetUpload {
  const inSession = useInSession()
  const [share, setShare] = useState(0)
  const { mutate, variables, error, isPending, reset } = useMutation({
    mutationFn(sent: SheetFile) {
      setShare(0)
      return inSession(post(sent, setShare))
    },
  })

  return {
    send(sent) {
      // Given here, it is not called once the page has been left.
      if (!isPending) mutate(sent, { onSuccess: (sheet) => onPreview(sheet, sent.file) })
    },
    sending: isPending ? { file: variables.file, share } : undefined,
    failure: error ? { error, sent: variables, question: questionIn(error) } : undefined,
    dismiss: reset,
  }
}

async function post(sent: SheetFile, onProgress: (share: number) => void): Promise<PriceSheet> {
  const { file, columns, ...terms } = sent
  if (file.size > MAX_SHEET_BYTES) throw Object.assign(new Error(TOO_LARGE), { status: 413 })
  const texts = { ...terms, ...(columns && { columns: JSON.stringify(columns) }) }
  const destination = { path: SHEETS_API, field: "file", texts }
  const { sheet } = await postFile<SheetAnswer>(destination, file, onProgress)
  latest = { sheet_id: sheet.id, file }
  return sheet
}

function questionIn(error: Error): ColumnQuestion | undefined {
  const body = error.cause as ColumnQuestion | null
  return statusOf(error) === 422 && body?.code === "choose_column" ? body : undefined
}
