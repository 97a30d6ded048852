import type { ColumnQuestion } from "#contract/price-sheet"
import { useState, type ReactNode } from "react"
import { Button } from "~/ui/button"
import { ChoiceRow } from "~/ui/choice-row"
import { Sheet } from "~/ui/sheet"

const NO_COLUMN = ""

interface ColumnDialogProps {
  question: ColumnQuestion
  onAnswer: (header: string) => void
  onClose: () => void
}

export function ColumnDialog({ question, onAnswer, onClose }: ColumnDialogProps): ReactNode {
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
    <Sheet title="Choose a column" footer={footer} onClose={onClose}>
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
    </Sheet>
  )
}
