import type { ReactNode } from "react"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import { StaffGate } from "../staff-gate"
import { PastSheets } from "./past-sheets"
import { SharePrices } from "./share/share-prices"
import { PriceTable } from "./table/price-table"
import { NewSheet } from "./upload/new-sheet"

export function PricesPage(): ReactNode {
  return (
    <Container width="medium">
      <PageHeading title="Prices" />
      <StaffGate task="change prices">
        {() => (
          <div className="grid grid-cols-1 items-start gap-x-12 gap-y-8 lg:grid-cols-[24rem_minmax(0,1fr)]">
            <div className="space-y-8">
              <NewSheet />
              <PastSheets />
              <SharePrices />
            </div>
            <PriceTable />
          </div>
        )}
      </StaffGate>
    </Container>
  )
}
