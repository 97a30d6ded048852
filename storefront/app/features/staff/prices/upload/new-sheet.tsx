import { LAST_MARKUP } from "#contract/price-sheet"
import { useState, type ReactNode } from "react"
import { Button } from "~/ui/button"
import { Panel } from "~/ui/panel"
import { TextField } from "~/ui/text-field"
import { UploadButton } from "../../upload-button"
import { useOpenSheet } from "../use-sheet"
import { UploadTrouble } from "./upload-trouble"
import { usePastedList } from "./use-pasted-list"
import { useSheetUpload } from "./use-sheet-upload"

const PASTED_NAME = "Pasted list.txt"
const EXAMPLE = "*SAMSUNG*\nA15 6/128 @ 44.5k\nS24 8/256 = 285,000"

export function NewSheet(): ReactNode {
  const pasted = usePastedList()
  const { text } = pasted.values
  const [missed, setMissed] = useState(false)
  const openSheet = useOpenSheet()
  const upload = useSheetUpload((sheet, file) => {
    if (file.name === PASTED_NAME) pasted.change({ sheet_id: sheet.id })
    openSheet(sheet)
  })
  const { sending } = upload
  const sendingText = sending?.file.name === PASTED_NAME

  function send(file: File | undefined): void {
    setMissed(!file)
    if (file) upload.send({ file, markup: LAST_MARKUP })
  }

  return (
    <Panel title="Today’s prices">
      <div className="-mt-2 space-y-3">
        <TextField
          label="Paste a list from a chat"
          rows={4}
          placeholder={EXAMPLE}
          spellCheck={false}
          readOnly={sendingText}
          value={text}
          error={missed && !text.trim() ? "Paste a list first, or upload a file." : undefined}
          onText={(typed) => pasted.change({ text: typed, sheet_id: null })}
        />
        <UploadTrouble upload={upload} />
        <div className="flex gap-2">
          <Button
            className="grow"
            aria-disabled={Boolean(sending) || undefined}
            onClick={() => send(text.trim() ? new File([text], PASTED_NAME) : undefined)}
          >
            {sendingText ? "Reading..." : "Preview List"}
          </Button>
          {text && !sending && (
            <Button variant="secondary" onClick={pasted.discard}>
              Clear
            </Button>
          )}
        </div>
        <UploadButton
          kind="document"
          className="w-full"
          disabled={sendingText}
          progress={sending && !sendingText ? sending.share : null}
          onFiles={([file]) => send(file)}
        >
          Upload Excel or CSV
        </UploadButton>
        <p className="text-center text-sm text-muted">Nothing changes until you apply it.</p>
      </div>
    </Panel>
  )
}
