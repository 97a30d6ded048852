import { ChevronDown } from "lucide-react"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { CheckField } from "~/ui/check-field"
import { withUsed } from "../draft/beginnings"
import { everyVariant } from "../draft/draft"
import { Availability } from "../fields/availability"
import { Colors } from "../fields/colors"
import { Configurations } from "../fields/configurations"
import type { DraftProps } from "../fields/draft-props"
import { Fits } from "../fields/fits"
import { Identity } from "../fields/identity"
import { PriceField, TermsFields } from "../fields/offer-fields"
import { Photos } from "../fields/photos"
import { PriceList } from "../fields/price-list"
import { Specs } from "../fields/specs"
import { Terms } from "../fields/terms"
import { DescriptionField, NotesField } from "../fields/texts"
import { arrangementOf } from "./arrangement"
import { PriceChanges } from "./price-changes"
import { QuickActions } from "./quick-actions"
import { ShoppersView } from "./shoppers-view"
import { StockHistory } from "./stock-history"
import type { Work } from "./stored-work"
import type { Saver } from "./use-save"
import type { Workbench } from "./use-work"

interface SectionsProps {
  bench: Workbench
  work: Work
  saver: Saver
}

/** The dialogs differ only in which sections they show. */
export function Sections({ bench, work, saver }: SectionsProps): ReactNode {
  const arrangement = arrangementOf(work)
  const shows = (...some: (typeof arrangement)[]): boolean => some.includes(arrangement)
  const props: DraftProps = {
    draft: work.draft,
    edit: (change) => bench.update(({ draft }) => ({ draft: change(draft) })),
    checked: saver.refusals > 0,
  }

  if (shows("prices")) {
    return (
      <>
        <PriceList key={[work.base?.revision, work.draft.variants.length].join()} {...props} />
        <ShoppersView work={work} />
        <Terms {...props} />
        {work.base && <PriceChanges product={work.base} />}
        {work.base && <StockHistory product={work.base} />}
        <QuickActions work={work} onSave={saver.save} onExpand={bench.expand} />
      </>
    )
  }
  return (
    <>
      <Identity {...props} isNew={!work.base} arrangement={arrangement} />
      {shows("phone", "used") && work.draft.variants.length === 1 && (
        <CheckField
          label="Used Phone"
          hint="One unit, with its own photos and notes."
          checked={shows("used")}
          onCheck={(used) =>
            bench.update(({ draft }) => ({
              layout: used ? "used" : "short",
              draft: withUsed(draft, used),
            }))
          }
        />
      )}
      {shows("simple") && <PriceField {...props} selected={everyVariant} />}
      <Photos {...props} />
      {!shows("simple") && <Configurations {...props} single={shows("used")} />}
      {shows("used") && <TermsFields {...props} selected={everyVariant} />}
      {!shows("simple") && <Colors {...props} />}
      {shows("phone", "full") && <Terms {...props} />}
      {work.base && <ShoppersView work={work} />}
      {work.base && <StockHistory product={work.base} />}
      {shows("full") && <DescriptionField {...props} />}
      {shows("full") && <Specs {...props} />}
      {shows("simple", "full") && <Fits {...props} />}
      {shows("used", "full") && <NotesField {...props} />}
      {shows("full") ? (
        <Availability {...props} />
      ) : (
        <Button variant="ghost" onClick={bench.expand}>
          More Details
          <ChevronDown className="size-4" />
        </Button>
      )}
    </>
  )
}
