import type { ReactNode } from "react"
import { PastSheets } from "~/features/staff/prices/past-sheets"
import { SharePrices } from "~/features/staff/prices/share/share-prices"
import { PriceTable } from "~/features/staff/prices/table/price-table"
import { NewSheet } from "~/features/staff/prices/upload/new-sheet"
import { StaffGate } from "~/features/staff/staff-gate"
import { staffHead } from "~/features/staff/staff-head"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"

export const meta = staffHead("Prices")

export default function StaffPrices(): ReactNode {
  return (
    <Container width="medium">
      <PageHeading title="Prices" />
      <StaffGate task="change prices">
        <div className="grid grid-cols-1 items-start gap-x-12 gap-y-8 lg:grid-cols-[24rem_minmax(0,1fr)]">
          <div className="space-y-8">
            <NewSheet />
            <PastSheets />
            <SharePrices />
          </div>
          <PriceTable />
        </div>
      </StaffGate>
    </Container>
  )
}
