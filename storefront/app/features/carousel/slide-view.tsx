import type { Slide } from "#contract/shop"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { Picture } from "~/ui/picture"

interface SlideViewProps {
  slide: Slide
  first: boolean
  current: boolean
}

export function SlideView({ slide, first, current }: SlideViewProps): ReactNode {
  const { image_url, alt, title, subtitle, link } = slide
  const content = (
    <>
      <Picture
        src={image_url}
        alt={alt ?? (title ? "" : "Featured offer")}
        sizes="(min-width: 1536px) 1472px, 92vw"
        priority={first ? "first" : "eager"}
        className="size-full"
      />
      {(title ?? subtitle) && (
        <div className="absolute inset-y-0 start-0 flex w-[65%] flex-col justify-center gap-1 bg-[linear-gradient(90deg,var(--color-scrim)_55%,transparent)] ps-[5%] pe-[20%] text-white md:gap-3">
          <p
            dir="auto"
            className="line-clamp-3 text-[length:clamp(0.9375rem,4.2vw,3.75rem)] leading-[1.15] font-semibold tracking-tight"
          >
            {title}
          </p>
          <p
            dir="auto"
            className="line-clamp-3 text-[length:clamp(0.6875rem,1.7vw,1.375rem)] leading-tight"
          >
            {subtitle}
          </p>
        </div>
      )}
    </>
  )
  if (!link) return content
  return (
    <Link to={link} tabIndex={current ? undefined : -1} className="block size-full outline-none">
      {content}
    </Link>
  )
}
