import type { PriceSheet } from "#contract/price-sheet"
import { useState, type ReactNode } from "react"
import { useShop } from "~/features/shop/use-shop"
import { FormSheet } from "~/ui/form-sheet"
import { SelectField } from "~/ui/select-field"
import { useSheetWrite } from "../sheet/use-sheet-write"
import { TermRow } from "./term-row"

export function CategoryRow({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { categories } = useShop()
  const [chosen, setChosen] = useState<string>()
  const close = (): void => setChosen(undefined)
  const { mutate, isPending } = useSheetWrite(sheet, "revise", close)
  const current = categories.find(({ handle }) => handle === sheet.category)
  return (
    <TermRow
      name="New products go in"
      value={current?.name ?? sheet.category}
      onOpen={() => setChosen(sheet.category)}
    >
      {chosen && (
        <FormSheet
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
        </FormSheet>
      )}
    </TermRow>
  )
}
