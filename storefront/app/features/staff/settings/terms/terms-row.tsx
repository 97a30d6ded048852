import type { TermKind } from "#contract/taxonomy"
import { LayoutGrid, Plus, Tag } from "lucide-react"
import { useState, type ReactNode } from "react"
import { Button } from "~/ui/button"
import { Sheet } from "~/ui/sheet"
import { ROW_LIST_CLASS, SettingRow } from "../../setting-row"
import { TermSheet } from "./term-sheet"
import { useTerms, type ListedTerm } from "./use-terms"

const LOOKS = {
  category: { title: "Categories", icon: LayoutGrid },
  brand: { title: "Brands", icon: Tag },
}

export function TermsRow({ kind }: { kind: TermKind }): ReactNode {
  const [open, setOpen] = useState(false)
  const names = useTerms(kind).map(({ name }) => name)
  return (
    <SettingRow {...LOOKS[kind]} facts={names} onOpen={() => setOpen(true)}>
      {open && <TermsSheet kind={kind} onClose={() => setOpen(false)} />}
    </SettingRow>
  )
}

function TermsSheet({ kind, onClose }: { kind: TermKind; onClose: () => void }): ReactNode {
  const terms = useTerms(kind)
  const [editing, setEditing] = useState<{ term?: ListedTerm }>()
  return (
    <Sheet
      title={LOOKS[kind].title}
      onClose={onClose}
      footer={
        <Button size="large" className="w-full" onClick={() => setEditing({})}>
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
            onOpen={() => setEditing({ term })}
          />
        ))}
      </ul>
      {editing && <TermSheet kind={kind} {...editing} onClose={() => setEditing(undefined)} />}
    </Sheet>
  )
}
