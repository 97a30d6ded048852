import type { TermKind } from "#contract/taxonomy"
import { LayoutGrid, Plus, Tag } from "lucide-react"
import { useState, type ReactNode } from "react"
import { Button } from "~/ui/button"
import { Sheet } from "~/ui/sheet"
import { ROW_LIST_CLASS } from "../../row-list"
import { SettingRow } from "../setting-row"
import { TermSheet } from "./term-sheet"
import { useTerms } from "./use-terms"

const LOOKS = {
  category: { title: "Categories", icon: LayoutGrid },
  brand: { title: "Brands", icon: Tag },
}

export function TermsRow({ kind }: { kind: TermKind }): ReactNode {
  const names = useTerms(kind).map(({ name }) => name)
  return (
    <SettingRow {...LOOKS[kind]} facts={names}>
      {(close) => <TermsSheet kind={kind} onClose={close} />}
    </SettingRow>
  )
}

function TermsSheet({ kind, onClose }: { kind: TermKind; onClose: () => void }): ReactNode {
  const terms = useTerms(kind)
  const [adding, setAdding] = useState(false)
  return (
    <Sheet
      title={LOOKS[kind].title}
      onClose={onClose}
      footer={
        <Button size="large" className="w-full" onClick={() => setAdding(true)}>
          <Plus className="size-5" />
          Add a {kind}
        </Button>
      }
    >
      <ul className={ROW_LIST_CLASS}>
        {terms.map((term) => (
          <SettingRow
            key={term.handle}
            title={term.name}
            facts={term.logo ? [term.holds, "Your logo"] : [term.holds]}
          >
            {(close) => <TermSheet kind={kind} term={term} onClose={close} />}
          </SettingRow>
        ))}
      </ul>
      {adding && <TermSheet kind={kind} onClose={() => setAdding(false)} />}
    </Sheet>
  )
}
