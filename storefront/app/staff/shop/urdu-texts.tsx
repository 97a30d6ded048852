import { useQueryClient } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { useSearchParams } from "react-router"
import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import { urduTextSchema } from "#contract/schemas/shop"
import type { UrduText } from "#contract/urdu-texts"
import { useSessionMutation } from "~/entities/session/api"
import { useSchemaForm } from "~/lib/form"
import { lastPage, pageIn, pagingOf } from "~/lib/paging"
import { productSearchOf, staffListAddress } from "~/staff/addresses"
import { useDraft } from "~/staff/drafts"
import { LoadStatus, useStaffQuery } from "~/staff/queries"
import { AddressSearch } from "~/staff/search-field"
import { ROW_LIST_CLASS } from "~/staff/styles"
import { Field, FormDialog } from "~/ui/form"
import { PageLinks } from "~/ui/page-links"

const PATH = "/staff/urdu"
const TEXTS_KEY = "urdu-texts"

export function UrduTexts(): ReactNode {
  const [parameters] = useSearchParams()
  const [search, page] = [productSearchOf(parameters.get("search") ?? ""), pageIn(parameters)]
  const asked = { q: search || undefined, ...pagingOf(page, DEFAULT_PAGE_SIZE) }
  const query = useStaffQuery({
    queryKey: [TEXTS_KEY, asked],
    read: (api) => api("GET /admin/urdu-texts", { query: asked }),
  })
  const [open, setOpen] = useState<UrduText>()

  return (
    <div className="space-y-3">
      <p className="text-sm text-muted">
        Urdu pages show the original until you give its Urdu, and again if you change the original.
      </p>
      <AddressSearch
        label="Find a text"
        placeholder="A product, or any words"
        search={search}
        termOf={productSearchOf}
        addressOf={(next) => staffListAddress(PATH, { search: next })}
      />
      <LoadStatus of="the texts" query={query} />
      {query.data?.count === 0 && (
        <p className="py-8 text-center text-muted">No text has these words.</p>
      )}
      <ul aria-label="Texts" className={`${ROW_LIST_CLASS} empty:hidden`}>
        {query.data?.texts.map((text) => (
          <li key={text.original}>
            <button
              type="button"
              className="block w-full px-4 py-2.5 text-start text-sm -outline-offset-2 hover:bg-surface"
              onClick={() => setOpen(text)}
            >
              <bdi className="text-xs text-muted">{text.place}</bdi>{" "}
              <span dir="auto" className="line-clamp-2">
                {text.original}
              </span>{" "}
              {text.urdu ? (
                <span lang="ur" dir="rtl" className="line-clamp-2 text-base">
                  {text.urdu}
                </span>
              ) : (
                <span className="font-medium text-accent">Add Urdu</span>
              )}
            </button>
          </li>
        ))}
      </ul>
      <PageLinks
        current={page}
        last={lastPage(query.data?.count ?? 0, DEFAULT_PAGE_SIZE)}
        addressOf={(to) => staffListAddress(PATH, { search, page: to })}
      />
      {open && <TextDialog text={open} onClose={() => setOpen(undefined)} />}
    </div>
  )
}

function TextDialog({
  text: { place, original, urdu },
  onClose,
}: {
  text: UrduText
  onClose: () => void
}): ReactNode {
  const client = useQueryClient()
  const draft = useDraft(`urdu.${original}`, { urdu: urdu ?? "" })
  const body = { original, ...draft.values }
  const form = useSchemaForm({ schema: urduTextSchema, draft, body })
  const save = useSessionMutation({
    send: (api) => api("POST /admin/urdu-texts", { body }),
    form,
    failure: "Not saved",
    async onSuccess() {
      await client.invalidateQueries({ queryKey: [TEXTS_KEY] })
      draft.discard()
      onClose()
    },
  })

  return (
    <FormDialog
      title={place}
      action="Save"
      busyLabel="Saving..."
      busy={save.isPending}
      form={form}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <p
        dir="auto"
        className="max-h-48 overflow-y-auto rounded-md bg-surface p-3 text-sm whitespace-pre-line"
        tabIndex={0}
      >
        {original}
      </p>
      <Field field="urdu" label="In Urdu" lang="ur" dir="rtl" rows={original.length > 80 ? 6 : 2} />
    </FormDialog>
  )
}
