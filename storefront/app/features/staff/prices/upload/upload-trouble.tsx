import { TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import { statusOf } from "~/lib/api"
import { describeFailure } from "~/ui/failure-toast"
import { Notice } from "~/ui/notice"
import { RetryNotice } from "~/ui/retry-notice"
import { ColumnDialog } from "./column-dialog"
import type { SheetUpload } from "./use-sheet-upload"

/** What keeps a file from its preview: a question, a refusal or a lost connection. */
export function UploadTrouble({ upload }: { upload: SheetUpload }): ReactNode {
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
