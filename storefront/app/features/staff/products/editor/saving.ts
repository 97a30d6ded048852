import { productIdOf, type ProductForm, type SavedProduct } from "#contract/product-form"
import { v4 as uuid } from "uuid"
import { statusOf, type Api } from "~/lib/api"
import { describeChanges } from "../draft/differences"
import { adopt, overlay } from "../draft/overlay"
import { toDraft } from "../draft/to-draft"
import { toForm } from "../draft/to-form"
import { callCatalog } from "../product-api"
import type { Work } from "./stored-work"

type Rebased = Partial<Work> | undefined

export function saveWork(api: Api, { base, draft, key }: Work): Promise<SavedProduct> {
  const body = { ...toForm(draft), ...(base ? { revision: base.revision } : { key }) }
  return callCatalog(api, base?.id, { method: "POST", body })
}

/** The work laid over the product as it stands now, or `undefined` if that is as it was. */
export function rebase(api: Api, { base, draft, key }: Work): Promise<Rebased> {
  const mine = toForm(draft)
  return callCatalog(api, base?.id ?? productIdOf(key)).then(
    (theirs) => (base ? overChanged(base, mine, theirs) : overAdded(mine, theirs)),
    (error) => (statusOf(error) === 404 ? overDeleted(mine) : undefined),
  )
}

function overChanged(base: SavedProduct, mine: ProductForm, theirs: SavedProduct): Rebased {
  const changes = describeChanges({ base, mine, theirs })
  if (changes.length === 0 && theirs.revision === base.revision) return undefined
  return { base: theirs, changes, draft: toDraft(overlay({ base, mine, theirs })) }
}

function overAdded(mine: ProductForm, theirs: SavedProduct): Rebased {
  const changes = ["Your earlier try did add it, without what you have typed since."]
  return { base: theirs, layout: "full", changes, draft: toDraft(adopt(mine, theirs)) }
}

function overDeleted(mine: ProductForm): Rebased {
  const variants = mine.variants.map(({ id, stock_shown, ...variant }) => variant)
  const changes = ["It was deleted. Saving adds it again, as a new product."]
  const draft = toDraft({ ...mine, variants })
  return { base: undefined, key: uuid(), layout: "full", changes, draft }
}
