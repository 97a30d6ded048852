import { CircleHelp } from "lucide-react"
import { useId, useState, type ReactNode } from "react"
import { PLAIN_ANSWERS, type PriceSheet, type SheetQuestion } from "#contract/price-sheet"
import { MAX_TAXONOMY_NAME_LENGTH, type TaxonomyEntry } from "#contract/taxonomy"
import { useShop } from "~/entities/shop/shop"
import { countOf } from "~/lib/count-of"
import { ROW_LIST_CLASS } from "~/staff/styles"
import { Button } from "~/ui/button"
import { ChoiceRow } from "~/ui/choices"
import { Dialog } from "~/ui/dialog"
import { Notice } from "~/ui/notice"
import { SelectField } from "~/ui/select-field"
import { TextField } from "~/ui/text-field"
import { OptionRow } from "./import-options"
import { useSheetWrite } from "./queries"
import { describePlace } from "./sheet-rows"

/** The others come forward as these are answered. */
const MOST_SHOWN = 5

const { skip, ...PHONE_ANSWERS } = PLAIN_ANSWERS
const CHOICES = { ...PHONE_ANSWERS, brand: "Another brand", category: "Another category", skip }

const CHOICE_HINTS: Record<string, string> = {
  ordinary: "New and PTA approved",
  skip: "For what you don’t sell, such as JV or copies",
}

/** The words that hold rows back, and those that staff have explained already. */
export function Questions({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { categories } = useShop()
  const [asking, setAsking] = useState<SheetQuestion>()
  const open = sheet.questions.filter(({ answer }) => !answer)
  const answered = sheet.questions.filter(({ answer }) => answer)
  return (
    <>
      {open.length > 0 && (
        <Notice
          role="status"
          tone="warning"
          icon={CircleHelp}
          title={`${countOf(open.length, "question")} to answer`}
        >
          <ul aria-label="Questions" className="space-y-3">
            {open.slice(0, MOST_SHOWN).map((question) => (
              <li key={question.key} className="flex items-center justify-between gap-3">
                <p className="min-w-0">
                  <bdi className="line-clamp-2 font-medium wrap-anywhere">“{question.text}”</bdi>
                  <span className="block text-xs">
                    Holds back {countOf(question.rows, "row")}
                    {question.under && ` under ${question.under}`}
                  </span>
                </p>
                <Button
                  className="shrink-0"
                  aria-haspopup="dialog"
                  onClick={() => setAsking(question)}
                >
                  Answer
                </Button>
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {answered.length > 0 && (
        <ul aria-label="Answers" className={ROW_LIST_CLASS}>
          {answered.map((question) => (
            <OptionRow
              key={question.key}
              name={`“${question.text}”`}
              value={describeAnswer(question, categories)}
              onOpen={() => setAsking(question)}
            />
          ))}
        </ul>
      )}
      {asking && (
        <QuestionDialog sheet={sheet} question={asking} onClose={() => setAsking(undefined)} />
      )}
    </>
  )
}

/** An answer such as `brand:Nokia` is its kind and a name. */
function partsOf({ answer }: SheetQuestion): { kind: string; name: string } {
  const [kind = "", ...rest] = answer?.split(":") ?? []
  return { kind, name: rest.join(":") }
}

function describeAnswer(question: SheetQuestion, categories: TaxonomyEntry[]): string {
  const { kind, name } = partsOf(question)
  if (kind === "category") return categories.find(({ handle }) => handle === name)?.name ?? name
  return name || CHOICES[kind as keyof typeof CHOICES]
}

interface QuestionDialogProps {
  sheet: PriceSheet
  question: SheetQuestion
  onClose: () => void
}

function QuestionDialog({ sheet, question, onClose }: QuestionDialogProps): ReactNode {
  const { key, text, rows, under, far, examples } = question
  const { brands, categories } = useShop()
  const [{ kind, name }, setAnswer] = useState(partsOf(question))
  const { mutate, isPending } = useSheetWrite(sheet, "revise", onClose)
  const brandsId = useId()
  const isNamed = kind === "brand" || kind === "category"
  const send = (answer: string | null): unknown =>
    isPending || mutate({ answers: { [key]: answer } })
  const footer = (
    <Button
      size="large"
      className="w-full"
      disabled={!kind || (isNamed && !name.trim())}
      aria-disabled={isPending || undefined}
      onClick={() => send(isNamed ? `${kind}:${name.trim()}` : kind)}
    >
      {isPending ? "Updating..." : "Update Preview"}
    </Button>
  )
  return (
    <Dialog title="What does this mean?" footer={footer} onClose={onClose}>
      <fieldset className="min-w-0 space-y-2">
        <legend className="mb-3">
          <bdi className="block font-semibold wrap-anywhere">“{text}”</bdi>
          <bdi className="block text-xs text-muted">{describePlace(question)}</bdi>
          <span className="mt-2 block text-sm">
            {far
              ? "These words may be about other rows, but some prices here are far from yours. "
              : "The shop doesn’t know what these words say. "}
            What {rows === 1 ? "is this row" : `are these ${countOf(rows, "row")}`}
            {under && `, under ${under}`}?{" "}
            <bdi className="block text-muted">
              {examples.join(", ")}
              {rows > examples.length && ", …"}
            </bdi>
          </span>
        </legend>
        {Object.entries(CHOICES).map(([choice, label]) => (
          <div key={choice} className="space-y-2">
            <ChoiceRow
              name="answer"
              checked={choice === kind}
              onChange={() => setAnswer({ kind: choice, name: "" })}
            >
              {label}
              <span className="block text-xs font-normal text-muted">{CHOICE_HINTS[choice]}</span>
            </ChoiceRow>
            {choice === kind && kind === "brand" && (
              <TextField
                label="Brand"
                list={brandsId}
                autoComplete="off"
                maxLength={MAX_TAXONOMY_NAME_LENGTH}
                value={name}
                onText={(typed) => setAnswer({ kind, name: typed })}
              />
            )}
            {choice === kind && kind === "category" && (
              <SelectField
                label="Category"
                value={name}
                choices={[
                  ["", "Choose one"],
                  ...categories.map((each) => [each.handle, each.name] as const),
                ]}
                onChoose={(handle) => setAnswer({ kind, name: handle })}
              />
            )}
          </div>
        ))}
      </fieldset>
      <datalist id={brandsId}>
        {brands.map((brand) => (
          <option key={brand.handle} value={brand.name} />
        ))}
      </datalist>
      <p className="mt-3 text-sm text-muted">
        Your answer is remembered for lists with these words.
      </p>
      {question.answer && (
        <Button variant="outline" className="mt-3 w-full" onClick={() => send(null)}>
          Forget the Answer
        </Button>
      )}
    </Dialog>
  )
}
