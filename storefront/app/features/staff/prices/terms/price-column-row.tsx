import { formatMarkup } from "#contract/markup"
import type { PriceSheet } from "#contract/price-sheet"
import { useState, type ReactNode } from "react"
import { Sheet } from "~/ui/sheet"
import { UploadButton } from "../../upload-button"
import { UploadTrouble } from "../upload/upload-trouble"
import { fileOf, useSheetUpload } from "../upload/use-sheet-upload"
import { useOpenSheet } from "../use-sheet"
import { TermRow } from "./term-row"

/** As a field's column, it makes the shop ask again. */
const ASK = "?"

export function PriceColumnRow({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { markup, category, columns } = sheet
  const openSheet = useOpenSheet()
  const upload = useSheetUpload((next) => openSheet(next, true))
  const [needsFile, setNeedsFile] = useState(false)

  function askAgain(file: File | undefined): void {
    setNeedsFile(!file)
    const terms = { markup: markup ? formatMarkup(markup) : "", category }
    if (file) upload.send({ file, ...terms, columns: { price: ASK } })
  }

  return (
    <TermRow
      name="Price column"
      value={upload.sending ? "Reading the file..." : columns.price || "None"}
      onOpen={() => askAgain(fileOf(sheet))}
    >
      <div className="px-4 pb-4 empty:hidden">
        <UploadTrouble upload={upload} />
      </div>
      {needsFile && (
        <Sheet title="Price column" onClose={() => setNeedsFile(false)}>
          <p className="mb-4 text-muted">
            To take the prices from another column, choose <bdi>{sheet.name}</bdi> once more.
          </p>
          <UploadButton
            kind="document"
            className="w-full"
            progress={null}
            onFiles={([file]) => askAgain(file)}
          >
            Choose the File
          </UploadButton>
        </Sheet>
      )}
    </TermRow>
  )
}
