import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import { formatRupees } from "#contract/money"
import { formatShopTime } from "#contract/time"
import { useSessionApi } from "~/entities/session/api"
import { countOf } from "~/lib/count-of"
import { statementPath } from "~/staff/addresses"
import { LinkRow, RowGroup } from "~/staff/link-row"
import { LoadStatus } from "~/staff/queries"
import { UploadButton } from "~/staff/upload-button"
import { Button } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { MoreButton, useGrowingList } from "~/ui/growing-list"
import { viewAddress } from "./desk-view"
import { TrackingNumbers, useCourierFile } from "./parcels"
import { DESK_KEY, useCouriers } from "./queries"

const STATEMENT_STATES = { preview: "Not applied", running: "Running", applied: "Applied" }

export function Couriers(): ReactNode {
  const api = useSessionApi()
  const navigate = useNavigate()
  const [tracking, setTracking] = useState(false)
  const query = useCouriers()
  const past = useGrowingList({
    queryKey: [DESK_KEY, "statements"],
    fetchPage: (paging) => api("GET /admin/courier-statements", { query: paging }),
    firstLimit: 5,
  })
  const statements = past.data?.pages.flatMap((page) => page.statements) ?? []
  const reading = useCourierFile(
    "POST /admin/courier-statements",
    ({ statement }) => void navigate(statementPath(statement.id)),
  )

  return (
    <div className="space-y-5">
      <div className="space-y-2">
        <UploadButton
          kind="document"
          variant="primary"
          size="large"
          className="w-full"
          progress={reading.progress}
          onFiles={([file]) => reading.send(file)}
        >
          Upload a Statement
        </UploadButton>
        <p className="text-center text-sm text-muted">
          The Excel or CSV file that comes with a courier’s payment. Nothing changes until you apply
          it.
        </p>
        {reading.failure}
      </div>
      <LoadStatus of="the couriers" query={query} />
      {query.data?.couriers.length === 0 && (
        <p className="rounded-lg bg-surface p-4 text-sm text-muted">
          No courier holds a parcel or money of yours.
        </p>
      )}
      {query.data && query.data.couriers.length > 0 && (
        <RowGroup title="Still with couriers">
          {query.data.couriers.map(({ courier, parcels, amount, overdue, returning, lost }) => (
            <LinkRow
              key={courier}
              to={viewAddress(courier ? { courier } : { tab: "dispatched" })}
              title={courier ?? "Without a courier"}
              value={formatRupees(amount)}
              urgent={overdue + lost > 0}
              detail={[
                countOf(parcels, "parcel"),
                overdue && `${overdue} overdue`,
                returning && `${returning} coming back`,
                lost && `${formatRupees(lost)} lost, to claim`,
              ]
                .filter(Boolean)
                .join(" · ")}
            />
          ))}
        </RowGroup>
      )}
      <Button variant="outline" className="w-full" onClick={() => setTracking(true)}>
        Add Tracking Numbers
      </Button>
      {statements.length > 0 && (
        <RowGroup title="Statements">
          {statements.map(({ id, name, status, created_at }) => (
            <LinkRow
              key={id}
              to={statementPath(id)}
              title={name}
              detail={`${STATEMENT_STATES[status]} · ${formatShopTime(created_at)}`}
            />
          ))}
        </RowGroup>
      )}
      <MoreButton list={past} className="w-full">
        Show More
      </MoreButton>
      {tracking && (
        <Dialog title="Tracking numbers" guarded onClose={() => setTracking(false)}>
          <TrackingNumbers onDone={() => setTracking(false)} />
        </Dialog>
      )}
    </div>
  )
}
