import { ChevronRight, TriangleAlert } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useWatch } from "react-hook-form"
import { BAD_MARKUP, formatMarkup, markUp, parseMarkup } from "#contract/markup"
import { formatRupees } from "#contract/money"
import { isCostHeader, type Markup, type PriceSheet } from "#contract/price-sheet"
import { useShop } from "~/entities/shop/shop"
import { useSchemaForm } from "~/lib/form"
import { ROW_LIST_CLASS } from "~/staff/styles"
import { UploadButton } from "~/staff/upload-button"
import { Button } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { Field, FormDialog } from "~/ui/form"
import { Notice } from "~/ui/notice"
import { SelectField } from "~/ui/select-field"
import { useOpenSheet, useSheetWrite } from "./queries"
import { fileOf, UploadFailure, useSheetUpload } from "./upload"

/** How a preview was worked out. Changing one of these works it out afresh. */
export function ImportOptions({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { price = "" } = sheet.columns
  if (sheet.kind === "purchase")
    return (
      <p className="pt-2 text-sm">
        A purchase: it adds to the stock
        {price && (
          <>
            , at the cost under <bdi>“{price}”</bdi>
          </>
        )}
        . No price changes.
      </p>
    )
  return (
    <>
      {!sheet.markup && isCostHeader(price) && (
        <Notice tone="warning" icon={TriangleAlert} title="This would sell at your cost">
          <p>
            The prices are from <bdi>“{price}”</bdi>. Set a markup, or choose another price column.
          </p>
        </Notice>
      )}
      <ul aria-label="Options" className={ROW_LIST_CLASS}>
        <MarkupRow sheet={sheet} />
        {sheet.kind === "file" && <PriceColumnRow sheet={sheet} />}
        {sheet.counts.create > 0 && <CategoryRow sheet={sheet} />}
      </ul>
    </>
  )
}

const EXAMPLE_COST = 50_000

function MarkupRow({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { markup } = sheet
  const [open, setOpen] = useState(false)
  return (
    <OptionRow
      name="Markup"
      value={markup ? formatMarkup(markup) : "None"}
      onOpen={() => setOpen(true)}
    >
      {open && <MarkupDialog sheet={sheet} onClose={() => setOpen(false)} />}
    </OptionRow>
  )
}

function MarkupDialog({ sheet, onClose }: { sheet: PriceSheet; onClose: () => void }): ReactNode {
  const form = useSchemaForm({
    defaultValues: { markup: sheet.markup ? formatMarkup(sheet.markup) : "" },
  })
  const markup = parseMarkup(useWatch({ name: "markup", control: form.control }))
  const { mutate, isPending } = useSheetWrite(sheet, "revise", onClose)
  return (
    <FormDialog
      title="Markup"
      onClose={onClose}
      action="Update Preview"
      busyLabel="Updating..."
      busy={isPending}
      form={form}
      onSubmit={mutate}
    >
      <p className="text-muted">
        Where the list gives your cost, add your margin. It is remembered for the next list.
      </p>
      <Field
        field="markup"
        label="Rupees or per cent"
        placeholder="1500 or 5%"
        autoComplete="off"
        hint={exampleOf(markup)}
        rule={() => markup === undefined && BAD_MARKUP}
        checkOnBlur
      />
      {sheet.markup && (
        <Button variant="outline" className="w-full" onClick={() => mutate({ markup: "" })}>
          Use No Markup
        </Button>
      )}
    </FormDialog>
  )
}

function exampleOf(markup: Markup | null | undefined): string {
  const price = formatRupees(markUp(EXAMPLE_COST, markup ?? null))
  return `${formatRupees(EXAMPLE_COST)} ${markup ? "becomes" : "stays"} ${price}.`
}

/** As a field's column, it makes the shop ask again. */
const ASK = "?"

function PriceColumnRow({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { markup, category, columns } = sheet
  const openSheet = useOpenSheet()
  const upload = useSheetUpload((next) => openSheet(next, true))
  const [needsFile, setNeedsFile] = useState(false)

  function askAgain(file: File | undefined): void {
    setNeedsFile(!file)
    const options = { markup: markup ? formatMarkup(markup) : "", category }
    if (file) upload.send({ file, ...options, columns: { price: ASK } })
  }

  return (
    <OptionRow
      name="Price column"
      value={upload.sending ? "Reading the file..." : columns.price || "None"}
      onOpen={() => askAgain(fileOf(sheet))}
    >
      <div className="px-4 pb-4 empty:hidden">
        <UploadFailure upload={upload} />
      </div>
      {needsFile && (
        <Dialog title="Price column" onClose={() => setNeedsFile(false)}>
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
        </Dialog>
      )}
    </OptionRow>
  )
}

function CategoryRow({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { categories } = useShop()
  const [chosen, setChosen] = useState<string>()
  const close = (): void => setChosen(undefined)
  const { mutate, isPending } = useSheetWrite(sheet, "revise", close)
  const current = categories.find(({ handle }) => handle === sheet.category)
  return (
    <OptionRow
      name={sheet.kind === "catalog" ? "Without a category, in" : "New products go in"}
      value={current?.name ?? sheet.category}
      onOpen={() => setChosen(sheet.category)}
    >
      {chosen && (
        <FormDialog
          title="Category of new products"
          onClose={close}
          action="Update Preview"
          busyLabel="Updating..."
          busy={isPending}
          onSubmit={() => mutate({ category: chosen })}
        >
          <p className="text-muted">For rows that name no category of their own.</p>
          <SelectField
            label="Category"
            value={chosen}
            choices={categories.map(({ handle, name }) => [handle, name])}
            onChoose={setChosen}
          />
        </FormDialog>
      )}
    </OptionRow>
  )
}

interface OptionRowProps {
  name: string
  value: string
  onOpen: () => void
  /** Its dialog, while that is open. */
  children?: ReactNode
}

/** One line high, which leaves a phone's first screen to the prices. */
export function OptionRow({ name, value, onOpen, children }: OptionRowProps): ReactNode {
  return (
    <li>
      <button
        type="button"
        aria-haspopup="dialog"
        className="flex min-h-11 w-full items-center gap-2 ps-4 pe-3 text-sm -outline-offset-2 hover:bg-surface"
        onClick={onOpen}
      >
        <bdi className="me-auto max-w-1/2 shrink-0 truncate text-muted">{name}</bdi>{" "}
        <bdi className="truncate font-medium">{value}</bdi>
        <ChevronRight className="size-4 shrink-0 text-line-strong rtl:mirror" />
      </button>
      {children}
    </li>
  )
}
