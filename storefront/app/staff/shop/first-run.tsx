import type { UseQueryResult } from "@tanstack/react-query"
import { ChevronRight, Circle, CircleCheck, Eraser } from "lucide-react"
import { useId, useState, type ReactNode } from "react"
import { Link } from "react-router"
import { hasOwnNumber, type DemoSummary } from "#contract/demo"
import { useAccount } from "~/entities/session/account"
import { useShop } from "~/entities/shop/shop"
import { countOf } from "~/lib/count-of"
import { LoadStatus, useStaffQuery } from "~/staff/queries"
import { RemovalDialog } from "~/staff/removal-dialog"
import { SettingRow } from "./setting-row"

/** Stays until all its steps are taken, in whichever order. */
export function FirstRun(): ReactNode {
  const { contacts, demo } = useShop()
  const isOwner = useAccount().account?.role === "owner"
  const ownProducts = useDemo().data?.demo.own_products
  const [removing, setRemoving] = useState(false)
  const [hadDemo] = useState(demo)
  const titleId = useId()
  if (hasOwnNumber(contacts) && !demo && ownProducts !== 0) return null

  return (
    <section
      aria-labelledby={titleId}
      className="mb-1 rounded-lg bg-accent-soft px-4 pt-3.5 pb-1.5 md:mb-3 md:px-6"
    >
      <p id={titleId} className="font-semibold">
        Set up your shop
      </p>
      <p className="text-xs text-muted">Only staff see this.</p>
      <div className="mt-1 grid grid-cols-[repeat(auto-fit,minmax(15rem,1fr))] gap-x-10">
        <Step
          title="Add your WhatsApp number"
          done={hasOwnNumber(contacts)}
          take={isOwner ? "/staff/settings?open=contacts" : undefined}
        />
        <Step
          title="Put your first product on sale"
          done={Boolean(ownProducts)}
          take="/staff/products?add"
        />
        {hadDemo && (
          <Step
            title="Remove the demo"
            done={!demo}
            take={isOwner ? () => setRemoving(true) : undefined}
          />
        )}
      </div>
      {removing && <RemoveDemoDialog onClose={() => setRemoving(false)} />}
    </section>
  )
}

const ROW = "flex min-h-11 w-full items-center gap-3 rounded-md text-start text-sm"

interface StepProps {
  title: string
  done: boolean
  /** A page or an action. Absent for somebody who may not take the step. */
  take?: string | (() => void)
}

function Step({ title, done, take }: StepProps): ReactNode {
  if (done) {
    return (
      <p className={`${ROW} text-muted`}>
        <CircleCheck role="img" aria-label="Done" className="size-5 shrink-0 text-success" />
        {title}
      </p>
    )
  }
  const face = (
    <>
      <Circle className="size-5 shrink-0 text-line-strong" />
      <span className="grow font-medium">{title}</span>
      {take ? (
        <ChevronRight className="size-4 shrink-0 text-accent rtl:mirror" />
      ) : (
        <span className="shrink-0 text-xs text-muted">Ask an owner</span>
      )}
    </>
  )
  if (!take) return <p className={ROW}>{face}</p>
  return typeof take === "string" ? (
    <Link to={take} className={ROW}>
      {face}
    </Link>
  ) : (
    <button type="button" className={ROW} onClick={take}>
      {face}
    </button>
  )
}

export function DemoRow(): ReactNode {
  const shown = useShop().demo
  const { products = 0, slides = 0 } = useDemo().data?.demo ?? {}
  if (!shown && products + slides === 0) return null
  return (
    <SettingRow icon={Eraser} title="Remove the demo" facts={["Keeps what you added"]}>
      {(close) => <RemoveDemoDialog onClose={close} />}
    </SettingRow>
  )
}

function RemoveDemoDialog({ onClose }: { onClose: () => void }): ReactNode {
  const query = useDemo()
  return (
    <RemovalDialog
      title="Remove the demo?"
      action="Remove the Demo"
      busyLabel="Removing..."
      remove={(api) => api("DELETE /admin/demo")}
      failure="Could not remove the demo"
      done={{ title: "Demo removed" }}
      onClose={onClose}
    >
      <LoadStatus of="what would go" query={query} />
      {query.data && <Consequences {...query.data.demo} />}
    </RemovalDialog>
  )
}

function Consequences({ products, slides, edited }: DemoSummary): ReactNode {
  return (
    <div className="space-y-3 text-muted">
      <p>
        Its {countOf(products, "product")}, {countOf(slides, "slide")} and example contacts go for
        good. What you added stays, and so do all orders.
      </p>
      {edited.length > 0 && (
        <div>
          <p>You edited these, so they stay too:</p>
          <ul className="mt-1 list-disc ps-5 font-medium text-ink">
            {edited.map((title, place) => (
              <li key={place}>
                <bdi>{title}</bdi>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  )
}

function useDemo(): UseQueryResult<{ demo: DemoSummary }> {
  // Under the shop's key, it is read again after each of the staff's saves.
  return useStaffQuery({ queryKey: ["shop", "demo"], read: (api) => api("GET /admin/demo") })
}
