import { ClipboardPaste } from "lucide-react"
import { useState, type ReactNode } from "react"
import { LAST_MARKUP, type SheetMode } from "#contract/price-sheet"
import { readClipboard } from "~/lib/clipboard"
import { useDraft, type Draft } from "~/staff/drafts"
import { UploadButton } from "~/staff/upload-button"
import { Button } from "~/ui/button"
import { Panel } from "~/ui/panel"
import { TextField } from "~/ui/text-field"
import { useOpenSheet } from "./queries"
import { UploadFailure, useSheetUpload } from "./upload"

const PASTED_NAME = "Pasted list.txt"
const EXAMPLE = "*SAMSUNG*\nA15 6/128 @ 44.5k\nS24 8/256 = 285,000"
const NOTHING_PASTED = "Nothing was pasted. Copy the list in the chat, and paste it into this box."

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
  const empty = !text.trim()

  function send(file: File | undefined, mode: SheetMode = "prices"): void {
    setMissed(false)
    if (file) upload.send({ file, mode, markup: LAST_MARKUP })
  }

  function write(list: string): void {
    pasted.change({ text: list, sheet_id: null })
  }

  async function paste(): Promise<void> {
    const copied = await readClipboard()
    if (!copied.trim()) return setMissed(true)
    write(copied)
    send(new File([copied], PASTED_NAME))
  }

  return (
    <Panel title="Today’s prices">
      <div className="-mt-2 space-y-3">
        <TextField
          label="A list from a chat"
          hint="It changes prices. A file also adds products."
          rows={4}
          placeholder={EXAMPLE}
          spellCheck={false}
          readOnly={sendingText}
          value={text}
          error={missed && empty ? NOTHING_PASTED : undefined}
          onText={write}
        />
        <div className="flex gap-2">
          <Button
            className="grow"
            aria-disabled={Boolean(sending) || undefined}
            onClick={() => (empty ? void paste() : send(new File([text], PASTED_NAME)))}
          >
            {empty && <ClipboardPaste className="size-5" />}
            {empty ? "Paste List" : sendingText ? "Reading..." : "Preview List"}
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
        <UploadButton
          kind="document"
          variant="ghost"
          size="compact"
          className="w-full"
          disabled={Boolean(sending)}
          progress={null}
          onFiles={([file]) => send(file, "catalog")}
        >
          Move In from Shopify or WooCommerce
        </UploadButton>
        <UploadFailure upload={upload} />
        <p className="text-center text-sm text-muted">Nothing changes until you apply it.</p>
      </div>
    </Panel>
  )
}

interface PastedList {
  text: string
  /** The preview that was made of the text. Applying that one empties the box. */
  sheet_id: string | null
}

export function usePastedList(): Draft<PastedList> {
  return useDraft<PastedList>("pasted-list", { text: "", sheet_id: null })
}
