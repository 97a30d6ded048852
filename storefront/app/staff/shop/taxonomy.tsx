import { useQueryClient } from "@tanstack/react-query"
import { LayoutGrid, Plus, Tag } from "lucide-react"
import { useState, type ReactNode } from "react"
import {
  isStandard,
  MAX_TAXONOMY_NAME_LENGTH,
  TAXONOMY_KINDS,
  type TaxonomyEntry,
  type TaxonomyKind,
} from "#contract/taxonomy"
import { useSessionMutation } from "~/entities/session/api"
import { useShop } from "~/entities/shop/shop"
import { BrandLogoTile } from "~/features/catalog/brand-picker"
import { refusal, statusOf, type Api } from "~/lib/api"
import { countOf } from "~/lib/count-of"
import { useSchemaForm } from "~/lib/form"
import { refreshShop } from "~/staff/queries"
import { RemovalDialog } from "~/staff/removal-dialog"
import { ROW_LIST_CLASS } from "~/staff/styles"
import { Button } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { Field } from "~/ui/form"
import { showFailure, showToast } from "~/ui/toast"
import { SettingRow } from "./setting-row"
import { DraftDialog, PictureField, useSettingsDraft } from "./settings-form"

const LOOKS = {
  category: { title: "Categories", icon: LayoutGrid },
  brand: { title: "Brands", icon: Tag },
}

export function TaxonomyRow({ kind }: { kind: TaxonomyKind }): ReactNode {
  const names = useTaxonomy(kind).map(({ name }) => name)
  return (
    <SettingRow {...LOOKS[kind]} facts={names}>
      {(close) => <TaxonomyDialog kind={kind} onClose={close} />}
    </SettingRow>
  )
}

function TaxonomyDialog({ kind, onClose }: { kind: TaxonomyKind; onClose: () => void }): ReactNode {
  const entries = useTaxonomy(kind)
  const [adding, setAdding] = useState(false)
  return (
    <Dialog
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
        {entries.map((entry) => (
          <SettingRow
            key={entry.handle}
            title={entry.name}
            facts={entry.logo ? [entry.holds, "Your logo"] : [entry.holds]}
          >
            {(close) => <EntryDialog kind={kind} entry={entry} onClose={close} />}
          </SettingRow>
        ))}
      </ul>
      {adding && <EntryDialog kind={kind} onClose={() => setAdding(false)} />}
    </Dialog>
  )
}

interface EntryDialogProps {
  kind: TaxonomyKind
  /** Absent for a new one. */
  entry?: ListedEntry
  onClose: () => void
}

function EntryDialog({ kind, entry, onClose }: EntryDialogProps): ReactNode {
  const { nameField } = TAXONOMY_KINDS[kind]
  const handle = entry?.handle ?? ""
  const draft = useSettingsDraft(`${kind}/${handle}`, {
    [nameField]: entry?.name ?? "",
    logo: entry?.logo ?? "",
  })
  const { [nameField]: name = "", logo } = draft.values
  const form = useSchemaForm({ draft })
  const client = useQueryClient()

  const [removing, setRemoving] = useState(false)

  const save = useSessionMutation({
    async send(api) {
      const body = {
        ...((!entry || nameField in draft.changes) && { [nameField]: name.trim() }),
        ...("logo" in draft.changes && { metadata: { logo } }),
        ...(!entry && kind === "category" && { is_active: true }),
      }
      const { path } = TAXONOMY_KINDS[kind]
      if (!entry) await api(`POST ${path}`, { body })
      else await api(`POST ${path}/{id}`, { params: await paramsOf(api, kind, entry), body })
    },
    form,
    failure(error) {
      // Medusa's own refusals, as of a name that is taken, name no field.
      if (statusOf(error) === 400) form.setError(nameField, { message: error.message })
      else showFailure("Not saved", error)
    },
    async onSuccess() {
      await refreshShop(client)
      draft.discard()
      onClose()
      showToast({
        title: "Saved",
        description: entry ? name : `${name} shows once it has products.`,
      })
    },
  })

  const removable = entry && !isStandard(kind, handle)
  if (entry && removing) return <RemoveEntryDialog kind={kind} entry={entry} onClose={onClose} />
  return (
    <DraftDialog
      title={entry?.name ?? `Add a ${kind}`}
      changed={draft.changed}
      busy={save.isPending}
      form={form}
      onSave={() => (draft.changed || !entry ? save.mutate() : onClose())}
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
      <Field
        field={nameField}
        label="Name"
        autoComplete="off"
        maxLength={MAX_TAXONOMY_NAME_LENGTH}
      />
      {kind === "brand" && (
        <PictureField
          name="Logo"
          address={logo}
          onChange={(address) => draft.change({ logo: address })}
        >
          <div className="w-40 md:w-56">
            <BrandLogoTile handle={handle} name={name || "Brand"} logo={logo} />
          </div>
        </PictureField>
      )}
      {entry && !removable && (
        <p className="text-sm text-muted">Every shop has this {kind}, so it can’t be removed.</p>
      )}
    </DraftDialog>
  )
}

interface RemoveEntryDialogProps {
  kind: TaxonomyKind
  entry: TaxonomyEntry
  onClose: () => void
}

function RemoveEntryDialog({ kind, entry, onClose }: RemoveEntryDialogProps): ReactNode {
  return (
    <RemovalDialog
      title={`Remove ${entry.name}?`}
      action="Remove"
      busyLabel="Removing..."
      remove={async (api) =>
        api(`DELETE ${TAXONOMY_KINDS[kind].path}/{id}`, {
          params: await paramsOf(api, kind, entry),
        })
      }
      failure={`Could not remove the ${kind}`}
      done={{ title: "Removed", description: entry.name }}
      onClose={onClose}
    >
      <p className="text-muted">
        Its products stay on sale without a {kind}, on the home page and in search. Links to its own
        page stop working.
      </p>
    </RemovalDialog>
  )
}

interface ListedEntry extends TaxonomyEntry {
  logo: string | null
  /** As in `3 phones`. */
  holds: string
}

function useTaxonomy(kind: TaxonomyKind): ListedEntry[] {
  const { brands, categories } = useShop()
  return kind === "brand"
    ? brands.map((brand) => ({ ...brand, holds: countOf(brand.phone_count, "phone") }))
    : categories.map((each) => ({
        ...each,
        logo: null,
        holds: countOf(each.product_count, "product"),
      }))
}

/** The shop knows a brand or a category by its handle, and Medusa's routes by its id. */
async function paramsOf(
  api: Api,
  kind: TaxonomyKind,
  { handle }: TaxonomyEntry,
): Promise<{ id: string }> {
  const found = await api(`GET ${TAXONOMY_KINDS[kind].path}`, { query: { handle, fields: "id" } })
  const [entry] = "collections" in found ? found.collections : found.product_categories
  if (entry) return entry
  throw refusal(404, { message: `This ${kind} has been removed meanwhile.` })
}
