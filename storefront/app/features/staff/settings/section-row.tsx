import { useState, type ReactNode } from "react"
import { useSearchParams } from "react-router"
import { SectionSheet } from "./form/section-sheet"
import { useDraft } from "./form/use-draft"
import type { Values } from "./form/values"
import { SECTIONS, type Section } from "./sections"
import { SettingRow } from "../setting-row"

/** `?open=ID` arrives with its form open. */
export function SectionRow({ id, saved }: { id: keyof typeof SECTIONS; saved: Values }): ReactNode {
  const { title, icon, Fields, summary }: Section = SECTIONS[id]
  const [search] = useSearchParams()
  const [open, setOpen] = useState(search.get("open") === id)
  const draft = useDraft(id, saved)
  return (
    <SettingRow
      icon={icon}
      title={title}
      facts={summary(saved).flatMap((fact) => fact || [])}
      unsaved={draft.changed}
      onOpen={() => setOpen(true)}
    >
      {open && (
        <SectionSheet title={title} draft={draft} onClose={() => setOpen(false)}>
          <Fields />
        </SectionSheet>
      )}
    </SettingRow>
  )
}
