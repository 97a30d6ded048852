import type { ReactNode } from "react"
import { StaffGate, staffHead } from "~/staff/gate"
import { NewSheet } from "~/staff/prices/new-sheet"
import { PastSheets } from "~/staff/prices/past-sheets"
import { PriceTable } from "~/staff/prices/price-table"
import { SharePrices } from "~/staff/prices/share-prices"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Prices")

export default function StaffPrices(): ReactNode {
  return (
    <Container width="medium">
      <PageHeading title="Prices" />
      <StaffGate task="change prices">
        <div className="grid grid-cols-1 items-start gap-x-12 gap-y-8 xl:grid-cols-[24rem_minmax(0,1fr)]">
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
