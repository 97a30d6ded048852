import type { SavedProduct } from "#contract/product-form"
import { useState } from "react"
import { useOpenLogin } from "~/features/account/login/open-login"
import { useSessionApi } from "~/features/account/session/use-session-api"
import { productPath } from "~/features/shop/addresses"
import { statusOf } from "~/lib/api"
import { showToast, type Toast } from "~/ui/toast"
import type { SteepChange } from "../../steep-change"
import { describeSales, steepChanges } from "../draft/differences"
import type { Draft } from "../draft/draft"
import { firstMistake, requiredMistake } from "../draft/mistakes"
import { withoutBlankOptions } from "../draft/options"
import { addPendingColor, addPendingOption } from "../draft/pending"
import { toForm } from "../draft/to-form"
import { productsAddress } from "../list/products-view"
import { useProductChange } from "../use-product-change"
import { arrangementOf } from "./arrangement"
import { rebase, saveWork } from "./saving"
import { forgetWork, type Work } from "./stored-work"
import type { Workbench } from "./use-work"
import { wordingOf } from "./wording"

export interface Saver {
  save: (change?: Partial<Draft>) => void
  busy: boolean
  done: boolean
  /** How often a save was stopped by a mistake in the form. */
  refusals: number
  mistake: string | undefined
  /** A save that waits until each of its steep changes is ticked. */
  steep?: { changes: SteepChange[]; onConfirm: () => void; onClose: () => void }
}

export function useSave(bench: Workbench, onSaved: (product: SavedProduct) => void): Saver {
  const { slot, work, update } = bench
  const api = useSessionApi()
  const openLogin = useOpenLogin()
  const [refusals, setRefusals] = useState(0)
  // A toast is gone before the field that it names is found.
  const [reason, setReason] = useState<string>()
  const [steep, setSteep] = useState<Saver["steep"]>()

  const { start, busy, done } = useProductChange<SavedProduct, Work>({
    subject: slot,
    send: saveWork,
    onSuccess(product, sent) {
      forgetWork(slot)
      showToast(announce(product, sent))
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

  function save(change?: Partial<Draft>): void {
    if (!work) return
    setReason(undefined)
    const typed = addPendingColor(addPendingOption(work.draft))
    update(() => ({ draft: typed, changes: undefined }))
    if (mistakeIn({ ...work, draft: typed })) return setRefusals(refusals + 1)
    const draft = withoutBlankOptions({ ...typed, ...change }, work.base?.options)
    const changes = work.base ? steepChanges(work.base, toForm(draft)) : []
    const onClose = (): void => setSteep(undefined)
    const onConfirm = (): void => {
      onClose()
      start({ ...work, draft })
    }
    if (changes.length > 0) setSteep({ changes, onConfirm, onClose })
    else onConfirm()
  }

  const mistake = work && refusals ? mistakeIn(work) : undefined
  return { save, busy, done, refusals, steep, mistake: mistake ?? reason }
}

function mistakeIn(work: Work): string | undefined {
  const missing = arrangementOf(work) === "simple" ? requiredMistake(work.draft) : undefined
  return missing ?? firstMistake(work.draft)
}

function announce(product: SavedProduct, { base, draft }: Work): Toast {
  const view = { to: productPath(product.handle), label: "View" }
  const hidden = { to: productsAddress({ concern: "hidden" }), label: "See hidden" }
  const updated = product.hidden && !base?.hidden ? "Product hidden" : "Product updated"
  return {
    title: base ? updated : "Product added",
    description: (base && describeSales(base, toForm(draft), product)) || product.title,
    link: product.hidden ? hidden : base ? undefined : view,
  }
}
