import type { ReactNode } from "react"
import { StaffGate, staffHead } from "~/staff/gate"
import { PhotoDrop, PhotoWalk } from "~/staff/products/photos"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Photos")

export default function StaffPhotos(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Photos" />
      <StaffGate task="add photos">
        <div className="space-y-4">
          <PhotoWalk />
          <PhotoDrop />
        </div>
      </StaffGate>
    </Container>
  )
}
