import { useMutation } from "@tanstack/react-query"
import { TriangleAlert } from "lucide-react"
import { useState, type ReactNode } from "react"
import {
  MAX_SHEET_BYTES,
  type ColumnQuestion,
  type PriceSheet,
  type SheetMode,
} from "#contract/price-sheet"
import { useInSession } from "~/entities/session/api"
import { refusal, statusOf } from "~/lib/api"
import { UploadButton } from "~/staff/upload-button"
import { postFile } from "~/staff/uploads"
import { Button } from "~/ui/button"
import { ChoiceRow } from "~/ui/choices"
import { Dialog } from "~/ui/dialog"
import { RetryNotice } from "~/ui/loading"
import { Notice } from "~/ui/notice"
import { describeFailure } from "~/ui/toast"
import { useOpenSheet } from "./queries"

const TOO_LARGE = `The file is over ${MAX_SHEET_BYTES / 1024 ** 2} MB. Split it into smaller ones.`

interface SheetFile {
  file: File
  markup: string
  mode?: SheetMode
  supplier?: string
  category?: string
  /** The header for each field that was asked about. */
  columns?: Record<string, string>
}

interface SheetUpload {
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
  const { file, columns, ...options } = sent
  if (file.size > MAX_SHEET_BYTES) throw refusal(413, { message: TOO_LARGE })
  const texts = { ...options, ...(columns && { columns: JSON.stringify(columns) }) }
  const { sheet } = await postFile(
    { route: "POST /admin/price-sheets", field: "file", texts },
    file,
    onProgress,
  )
  latest = { sheet_id: sheet.id, file }
  return sheet
}

function questionIn(error: Error): ColumnQuestion | undefined {
  const body = error.cause as ColumnQuestion | null
  return statusOf(error) === 422 && body?.code === "choose_column" ? body : undefined
}

/** What keeps a file from its preview: a question, a refusal or a lost connection. */
export function UploadFailure({ upload }: { upload: SheetUpload }): ReactNode {
  if (!upload.failure) return null
  const { error, sent, question } = upload.failure
  if (question) {
    const answer = (header: string): void =>
      upload.send({ ...sent, columns: { ...sent.columns, [question.field]: header } })
    return (
      <ColumnDialog
        key={question.field}
        question={question}
        onAnswer={answer}
        onClose={upload.dismiss}
      />
    )
  }

  const status = statusOf(error) ?? 500
  if (status === 401) return null
  return status < 500 ? (
    <Notice role="alert" tone="warning" icon={TriangleAlert} title="Could not read the prices">
      <p dir="auto">{error.message}</p>
    </Notice>
  ) : (
    <RetryNotice
      title="Could not send the prices"
      description={describeFailure(error)}
      onRetry={() => upload.send(sent)}
    />
  )
}

const NO_COLUMN = ""

interface ColumnDialogProps {
  question: ColumnQuestion
  onAnswer: (header: string) => void
  onClose: () => void
}

function ColumnDialog({ question, onAnswer, onClose }: ColumnDialogProps): ReactNode {
  const [chosen, setChosen] = useState<string>()
  const footer = (
    <Button
      size="large"
      className="w-full"
      disabled={chosen === undefined}
      onClick={() => onAnswer(chosen ?? NO_COLUMN)}
    >
      Continue
    </Button>
  )
  return (
    <Dialog title="Choose a column" footer={footer} onClose={onClose}>
      <fieldset className="min-w-0 space-y-2">
        <legend className="mb-3">{question.message}</legend>
        {[...new Set([...question.candidates, NO_COLUMN])].map((header) => (
          <ChoiceRow
            key={header}
            name="column"
            checked={header === chosen}
            onChange={() => setChosen(header)}
          >
            <bdi>{header || "None of these"}</bdi>
          </ChoiceRow>
        ))}
      </fieldset>
      <p className="mt-3 text-sm text-muted">Your answer is remembered for sheets like this one.</p>
    </Dialog>
  )
}

/** A supplier's bill as a file, which goes on to a preview. */
export function BillUpload({ supplier }: { supplier: string }): ReactNode {
  const openSheet = useOpenSheet()
  const upload = useSheetUpload((sheet) => openSheet(sheet))
  return (
    <>
      <UploadButton
        kind="document"
        variant="ghost"
        size="compact"
        className="-ms-2"
        progress={upload.sending?.share ?? null}
        onFiles={([file]) => file && upload.send({ file, mode: "purchase", markup: "", supplier })}
      >
        Or Upload the Supplier’s Sheet
      </UploadButton>
      <UploadFailure upload={upload} />
    </>
  )
}
