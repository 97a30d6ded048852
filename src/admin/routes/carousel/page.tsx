import { defineRouteConfig } from "@medusajs/admin-sdk"
import { Photo } from "@medusajs/icons"
import { Text } from "@medusajs/ui"
import type { ReactNode } from "react"
import { CAROUSEL_MESSAGES, MAX_SLIDES } from "#contract/carousel"
import { SlideRow, useSlides, useSlideWrite } from "../../carousel/slides"
import { PictureButton } from "../../parts/form"
import { Pending, Section, ShopLink } from "../../parts/section"

const CarouselPage = (): ReactNode => {
  const query = useSlides()
  const upload = useSlideWrite({ success: "Slide added", failure: "Upload failed" })

  function add(file: File): void {
    const body = new FormData()
    body.append("file", file)
    // The browser sets the type itself, with the form's boundary.
    upload.mutate({ body, headers: { "content-type": null } })
  }

  return (
    <Section
      level="h1"
      title="Carousel"
      description={`Up to ${MAX_SLIDES} slides at the top of the home page. ${CAROUSEL_MESSAGES.bestSize}`}
      actions={
        <>
          <ShopLink href="/">View in shop</ShopLink>
          <PictureButton variant="primary" disabled={upload.isPending} onFile={add}>
            {upload.isPending ? "Uploading..." : "Add Image"}
          </PictureButton>
        </>
      }
    >
      <Pending query={query} />
      {query.data?.length === 0 && (
        <Text size="small" className="text-ui-fg-subtle px-6 py-12 text-center">
          No slides yet, so shoppers see no carousel.
        </Text>
      )}
      <ol className="divide-y empty:hidden">
        {query.data?.map((slide, place, all) => (
          <SlideRow key={slide.id} slide={slide} place={place} isLast={place === all.length - 1} />
        ))}
      </ol>
    </Section>
  )
}

export const config = defineRouteConfig({ label: "Carousel", icon: Photo })

export default CarouselPage
