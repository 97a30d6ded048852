import { useState } from "react"
import { v4 as uuid } from "uuid"
import { productIdOf, type ProductForm, type SavedProduct } from "#contract/product-form"
import { useOpenLogin } from "~/entities/session/account"
import { useSessionApi } from "~/entities/session/api"
import { productPath } from "~/entities/shop/addresses"
import { statusOf, type Api } from "~/lib/api"
import { productsAddress } from "~/staff/addresses"
import type { SteepChange } from "~/staff/steep-change"
import { showToast, type Toast } from "~/ui/toast"
import { withoutBlankOptions } from "./draft/choices"
import { toDraft, toForm } from "./draft/convert"
import { describeChanges, describeSales, steepChanges } from "./draft/differences"
import type { ProductDraft } from "./draft/draft"
import { firstError, requiredError } from "./draft/errors"
import { asEditOf, mergeEdits } from "./draft/merge"
import { addPendingColor, addPendingOption } from "./draft/new-draft"
import {
  arrangementOf,
  discardProductDraft,
  wordingOf,
  type EditorState,
  type ProductEditor,
} from "./editor-state"
import { fetchSavedProduct, useProductChange } from "./queries"

export interface Saver {
  save: (change?: Partial<ProductDraft>) => void
  busy: boolean
  done: boolean
  /** How often a save was stopped by an error in the form. */
  refusals: number
  error: string | undefined
  /** A save that waits until each of its steep changes is ticked. */
  steep?: { changes: SteepChange[]; onConfirm: () => void; onClose: () => void }
}

export function useSave(editor: ProductEditor, onSaved: (product: SavedProduct) => void): Saver {
  const { slot, state, update } = editor
  const api = useSessionApi()
  const openLogin = useOpenLogin()
  const [refusals, setRefusals] = useState(0)
  // A toast is gone before the field that it names is found.
  const [reason, setReason] = useState<string>()
  const [steep, setSteep] = useState<Saver["steep"]>()

  const { start, busy, done } = useProductChange<SavedProduct, EditorState>({
    subject: slot,
    send: saveProduct,
    onSuccess(product, sent) {
      discardProductDraft(slot)
      showToast(savedToast(product, sent))
    },
    onDone: onSaved,
    async onError(error, sent) {
      const status = statusOf(error) ?? 500
      if (status === 401) return openLogin({ name: "login" })
      const rebased = (status === 409 || status === 404) && (await rebase(api, sent))
      if (rebased) return update(() => rebased)
      const description = wordingOf(sent).failure(status < 500 ? error.message : undefined)
      showToast({ tone: "error", title: "Error", description })
      if (status < 500) setReason(error.message)
    },
  })

  function save(change?: Partial<ProductDraft>): void {
    if (!state) return
    setReason(undefined)
    const typed = addPendingColor(addPendingOption(state.draft))
    update(() => ({ draft: typed, changes: undefined }))
    if (errorIn({ ...state, draft: typed })) return setRefusals(refusals + 1)
    const draft = withoutBlankOptions({ ...typed, ...change }, state.base?.options)
    const changes = state.base ? steepChanges(state.base, toForm(draft)) : []
    const onClose = (): void => setSteep(undefined)
    const onConfirm = (): void => {
      onClose()
      start({ ...state, draft })
    }
    if (changes.length > 0) setSteep({ changes, onConfirm, onClose })
    else onConfirm()
  }

  const error = state && refusals ? errorIn(state) : undefined
  return { save, busy, done, refusals, steep, error: error ?? reason }
}

function errorIn(state: EditorState): string | undefined {
  const missing = arrangementOf(state) === "simple" ? requiredError(state.draft) : undefined
  return missing ?? firstError(state.draft, state.base)
}

function savedToast(product: SavedProduct, { base, draft }: EditorState): Toast {
  const view = { to: productPath(product.handle), label: "View" }
  const hidden = { to: productsAddress({ concern: "hidden" }), label: "See hidden" }
  const updated = product.hidden && !base?.hidden ? "Product hidden" : "Product updated"
  return {
    title: base ? updated : "Product added",
    description: (base && describeSales(base, toForm(draft), product)) || product.title,
    link: product.hidden ? hidden : base ? undefined : view,
  }
}

type Rebased = Partial<EditorState> | undefined

async function saveProduct(api: Api, { base, draft, key }: EditorState): Promise<SavedProduct> {
  const form = toForm(draft)
  const { product } = await (base
    ? api("POST /admin/catalog/{id}", {
        params: { id: base.id },
        body: { ...form, revision: base.revision },
      })
    : api("POST /admin/catalog", { body: { ...form, key } }))
  return product
}

/** The draft laid over the product as it stands now, or `undefined` if that is as it was. */
function rebase(api: Api, { base, draft, key }: EditorState): Promise<Rebased> {
  const mine = toForm(draft)
  return fetchSavedProduct(api, base?.id ?? productIdOf(key)).then(
    (theirs) => (base ? overChanged(base, mine, theirs) : overAdded(mine, theirs)),
    (error) => (statusOf(error) === 404 ? overDeleted(mine) : undefined),
  )
}

function overChanged(base: SavedProduct, mine: ProductForm, theirs: SavedProduct): Rebased {
  const changes = describeChanges({ base, mine, theirs })
  if (changes.length === 0 && theirs.revision === base.revision) return undefined
  return { base: theirs, changes, draft: toDraft(mergeEdits({ base, mine, theirs })) }
}

function overAdded(mine: ProductForm, theirs: SavedProduct): Rebased {
  const changes = ["Your earlier try did add it, without what you have typed since."]
  return { base: theirs, layout: "full", changes, draft: toDraft(asEditOf(mine, theirs)) }
}

function overDeleted(mine: ProductForm): Rebased {
  const variants = mine.variants.map(({ id, stock_shown, ...variant }) => variant)
  const changes = ["It was deleted. Saving adds it again, as a new product."]
  const draft = toDraft({ ...mine, variants })
  return { base: undefined, key: uuid(), layout: "full", changes, draft }
}
