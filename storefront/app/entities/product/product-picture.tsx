import { clsx } from "clsx"
import type { ComponentProps, ReactNode } from "react"
import { t } from "#contract/language"
import { Picture } from "~/ui/picture"

export const CARD_WIDTHS = [192, 320, 480, 640] as const

type ProductPictureProps = ComponentProps<typeof Picture> & { title: string }

/** Without a photo, the name stands there, as a drawing and not as text to read out or copy. */
export function ProductPicture({ title, className, ...picture }: ProductPictureProps): ReactNode {
  return (
    <Picture square className={clsx("bg-surface", className)} {...picture}>
      <span
        dir="auto"
        data-name={title}
        data-note={t("No photo yet")}
        className="min-w-0 px-3 text-center text-xs text-muted before:mb-1 before:line-clamp-2 before:text-lg before:leading-tight before:font-semibold before:tracking-tight before:content-[attr(data-name)] after:content-[attr(data-note)]"
      />
    </Picture>
  )
}
