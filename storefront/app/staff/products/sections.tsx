import { ChevronDown, Copy, Eye, EyeOff, PackageCheck, PackageX, Pencil } from "lucide-react"
import type { ReactNode } from "react"
import { shopperNotes } from "#contract/shoppers-view"
import { Button } from "~/ui/button"
import { CheckField } from "~/ui/choices"
import { Notice } from "~/ui/notice"
import { toForm } from "./draft/convert"
import { nameVariant } from "./draft/differences"
import { everyVariant } from "./draft/draft"
import { withUsed } from "./draft/new-draft"
import { arrangementOf, type EditorState, type ProductEditor } from "./editor-state"
import { Colors } from "./fields/colors"
import { Configurations } from "./fields/configurations"
import { Availability, DescriptionField, Identity, NotesField } from "./fields/details"
import { Fits } from "./fields/fits"
import { Photos } from "./fields/photos"
import { PriceList } from "./fields/price-list"
import type { DraftProps } from "./fields/section"
import { Specs } from "./fields/specs"
import { PriceField, VariantDetails, VariantFields } from "./fields/variants"
import { PriceChanges, StockHistory } from "./history"
import type { Saver } from "./use-save"
import { useTask } from "./use-task"

interface SectionsProps {
  editor: ProductEditor
  state: EditorState
  saver: Saver
}

/** The dialogs differ only in which sections they show. */
export function Sections({ editor, state, saver }: SectionsProps): ReactNode {
  const arrangement = arrangementOf(state)
  const shows = (...some: (typeof arrangement)[]): boolean => some.includes(arrangement)
  const props: DraftProps = {
    draft: state.draft,
    edit: (change) => editor.update(({ draft }) => ({ draft: change(draft) })),
    checked: saver.refusals > 0,
  }

  if (shows("prices")) {
    return (
      <>
        <PriceList key={[state.base?.revision, state.draft.variants.length].join()} {...props} />
        <ShopperNotes state={state} />
        <VariantDetails {...props} />
        {state.base && <PriceChanges product={state.base} />}
        {state.base && <StockHistory product={state.base} />}
        <QuickActions state={state} onSave={saver.save} onExpand={editor.expand} />
      </>
    )
  }
  return (
    <>
      <Identity {...props} isNew={!state.base} arrangement={arrangement} />
      {shows("phone", "used") && state.draft.variants.length === 1 && (
        <CheckField
          label="Used Phone"
          hint="One unit, with its own photos and notes."
          checked={shows("used")}
          onCheck={(used) =>
            editor.update(({ draft }) => ({
              layout: used ? "used" : "short",
              draft: withUsed(draft, used),
            }))
          }
        />
      )}
      {shows("simple") && <PriceField {...props} selected={everyVariant} />}
      <Photos {...props} />
      {!shows("simple") && <Configurations {...props} single={shows("used")} />}
      {shows("used") && <VariantFields {...props} selected={everyVariant} />}
      {!shows("simple") && <Colors {...props} />}
      {shows("phone", "full") && <VariantDetails {...props} />}
      {state.base && <ShopperNotes state={state} />}
      {state.base && <StockHistory product={state.base} />}
      {shows("full") && <DescriptionField {...props} />}
      {shows("full") && <Specs {...props} />}
      {shows("simple", "full") && <Fits {...props} />}
      {shows("used", "full") && <NotesField {...props} />}
      {shows("full") ? (
        <Availability {...props} />
      ) : (
        <Button variant="ghost" onClick={editor.expand}>
          More Details
          <ChevronDown className="size-4" />
        </Button>
      )}
    </>
  )
}

interface QuickActionsProps {
  state: EditorState
  onSave: Saver["save"]
  onExpand: () => void
}

function QuickActions({ state, onSave, onExpand }: QuickActionsProps): ReactNode {
  const { open } = useTask()
  const { sold_out, hidden } = state.draft
  const actions = [
    {
      label: sold_out ? "Put Back on Sale" : "Mark as Sold Out",
      icon: sold_out ? PackageCheck : PackageX,
      run: () => onSave({ sold_out: !sold_out }),
    },
    {
      label: hidden ? "Show in Shop" : "Hide",
      icon: hidden ? Eye : EyeOff,
      run: () => onSave({ hidden: !hidden }),
    },
    { label: "Duplicate", icon: Copy, run: () => open("copy", state.base?.id) },
    { label: "Edit All", icon: Pencil, run: onExpand },
  ]
  return (
    <div className="grid grid-cols-[auto_auto] gap-2">
      {actions.map(({ label, icon: Icon, run }) => (
        <Button key={label} variant="secondary" size="compact" onClick={run}>
          <Icon className="size-4 shrink-0" />
          {label}
        </Button>
      ))}
    </div>
  )
}

/** More variants than this are counted, and not named. */
const MOST_NAMED = 3

/** Says where shoppers will see something other than what is typed into the form. */
function ShopperNotes({ state: { base, draft } }: { state: EditorState }): ReactNode {
  const { variants, sold_out } = toForm(draft)
  const namesByNote = new Map<string, string[]>()
  for (const variant of variants) {
    const sale = base?.variants.find(({ id }) => id === variant.id)?.sale
    const offered = {
      ...variant,
      sale,
      price: variant.price || null,
      sold_out: sold_out || variant.sold_out,
    }
    for (const note of shopperNotes(offered)) {
      namesByNote.set(note, [...(namesByNote.get(note) ?? []), nameVariant(variant)])
    }
  }
  if (namesByNote.size === 0) return null
  return (
    <Notice role="status" tone="info" icon={Eye} title="What shoppers see">
      {[...namesByNote].map(([note, names]) => (
        <p key={note}>
          {names.length < variants.length && (
            <bdi className="font-medium">
              {names.length > MOST_NAMED ? `${names.length} variants` : names.join("; ")}:{" "}
            </bdi>
          )}
          {note}
        </p>
      ))}
    </Notice>
  )
}
