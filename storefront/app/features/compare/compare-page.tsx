import { Columns2, Plus, Share2 } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useNavigate, useSearchParams } from "react-router"
import { localePath, t } from "#contract/language"
import type { Product } from "#contract/product"
import { comparePath } from "~/entities/shop/addresses"
import { useSite } from "~/lib/site"
import { useLazyModule } from "~/lib/use-lazy-module"
import { Button } from "~/ui/button"
import { chipClass, Choice } from "~/ui/chip"
import { EmptyState } from "~/ui/empty-state"
import { Container, PageHeading } from "~/ui/page"
import { share } from "~/ui/share"
import { columnsOf, MAX_COMPARED, picksIn, rowsOf, type Column } from "./columns"
import { CompareTable } from "./compare-table"

const loadPicker = (): Promise<typeof import("./phone-picker")> => import("./phone-picker")

const pathOf = (columns: Column[]): string =>
  comparePath(
    columns.map(({ product, variant }) => ({ handle: product.handle, variantId: variant.id })),
  )

export function ComparePage({ found }: { found: Map<string, Product> }): ReactNode {
  const navigate = useNavigate()
  const { publicUrl } = useSite()
  const picks = picksIn(useSearchParams()[0])
  const [picking, setPicking] = useState(false)
  const [onlyDifferences, setOnlyDifferences] = useState(false)
  const picker = useLazyModule(loadPicker, picking)
  const columns = columnsOf(picks, found)
  const several = columns.length > 1

  function show(next: Column[]): void {
    void navigate(pathOf(next), { replace: true, preventScrollReset: true })
  }

  const addButton = (
    <Button variant={several ? "soft" : "primary"} onClick={() => setPicking(true)}>
      <Plus className="size-4" />
      {t("Add a Phone")}
    </Button>
  )
  return (
    <Container width="medium">
      <PageHeading
        title={t("Compare Phones")}
        description={
          columns.length < picks.length && t("A phone in this link is no longer in the shop.")
        }
      />
      {columns.length === 0 ? (
        <EmptyState
          icon={Columns2}
          title={t("Nothing to compare yet")}
          description={t("Put up to {count} phones side by side.", { count: MAX_COMPARED })}
        >
          {addButton}
        </EmptyState>
      ) : (
        <>
          <div className="mb-5 flex flex-wrap gap-2">
            {columns.length < MAX_COMPARED && addButton}
            {several && (
              <>
                <Button
                  variant="outline"
                  onClick={() =>
                    void share(t("Compare phones"), publicUrl + localePath(pathOf(columns)))
                  }
                >
                  <Share2 className="size-4" />
                  {t("Share")}
                </Button>
                <Choice
                  type="checkbox"
                  checked={onlyDifferences}
                  onChange={() => setOnlyDifferences(!onlyDifferences)}
                  className={chipClass(onlyDifferences)}
                >
                  {t("Only Differences")}
                </Choice>
              </>
            )}
          </div>
          <CompareTable
            columns={columns}
            rows={rowsOf(columns).filter(({ differs }) => differs || !(several && onlyDifferences))}
            onChange={show}
          />
        </>
      )}
      {picking && picker && (
        <picker.PhonePicker
          columns={columns}
          onPick={(column) => show([...columns, column])}
          onClose={() => setPicking(false)}
        />
      )}
    </Container>
  )
}
