import { isStandard, MAX_TERM_NAME_LENGTH, TERM_KINDS, type TermKind } from "#contract/taxonomy"
import { useQueryClient } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { BrandFace } from "~/features/catalog/brands/brand-tile"
import { statusOf } from "~/lib/api"
import { Button } from "~/ui/button"
import { showFailure } from "~/ui/failure-toast"
import { TextField } from "~/ui/text-field"
import { showToast } from "~/ui/toast"
import { refreshShop } from "../../refresh-shop"
import { DraftSheet } from "../form/draft-sheet"
import { LogoField } from "../form/logo-field"
import { mistakesIn } from "../form/mistakes"
import { useSettingsDraft } from "../form/use-settings-draft"
import { RemoveTermSheet } from "./remove-term-sheet"
import { pathOf, type ListedTerm } from "./use-terms"

interface TermSheetProps {
  kind: TermKind
  /** Absent for a new one. */
  term?: ListedTerm
  onClose: () => void
}

export function TermSheet({ kind, term, onClose }: TermSheetProps): ReactNode {
  const { path, nameField } = TERM_KINDS[kind]
  const handle = term?.handle ?? ""
  const draft = useSettingsDraft(`${kind}/${handle}`, {
    name: term?.name ?? "",
    logo: term?.logo ?? "",
  })
  const { name, logo } = draft.values
  const client = useQueryClient()
  const [mistake, setMistake] = useState<string>()
  const [removing, setRemoving] = useState(false)

  const save = useSessionMutation({
    async send(api) {
      const body = {
        ...((!term || "name" in draft.changes) && { [nameField]: name.trim() }),
        ...("logo" in draft.changes && { metadata: { logo } }),
        ...(!term && kind === "category" && { is_active: true }),
      }
      await api(term ? await pathOf(api, kind, term) : path, { method: "POST", body })
    },
    failure(error) {
      if (statusOf(error) === 400) setMistake(mistakesIn(error.message)[nameField] ?? error.message)
      else showFailure("Not saved", error)
    },
    async onSuccess() {
      await refreshShop(client)
      draft.discard()
      onClose()
      showToast({
        title: "Saved",
        description: term ? name : `${name} shows once it has products.`,
      })
    },
  })

  function rename(typed: string): void {
    setMistake(undefined)
    draft.change({ name: typed })
  }

  const removable = term && !isStandard(kind, handle)
  if (term && removing) return <RemoveTermSheet kind={kind} term={term} onClose={onClose} />
  return (
    <DraftSheet
      title={term?.name ?? `Add a ${kind}`}
      changed={draft.changed}
      busy={save.isPending}
      onSave={draft.changed || !term ? save.mutate : onClose}
      onDiscard={draft.discard}
      onClose={onClose}
      after={
        removable && (
          <Button variant="ghost" className="text-danger!" onClick={() => setRemoving(true)}>
            Remove {kind}
          </Button>
        )
      }
    >
      <TextField
        label="Name"
        autoComplete="off"
        maxLength={MAX_TERM_NAME_LENGTH}
        value={name}
        error={mistake}
        onText={rename}
      />
      {kind === "brand" && (
        <LogoField logo={logo} onLogo={(address) => draft.change({ logo: address })}>
          <div className="w-40 md:w-56">
            <BrandFace handle={handle} name={name || "Brand"} logo={logo} />
          </div>
        </LogoField>
      )}
      {term && !removable && (
        <p className="text-sm text-muted">Every shop has this {kind}, so it can’t be removed.</p>
      )}
    </DraftSheet>
  )
}
