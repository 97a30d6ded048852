import { useQuery } from "@tanstack/react-query"
import { ChevronLeft, ChevronRight, Download, Share2 } from "lucide-react"
import { useEffect, useMemo, useState, type ReactNode } from "react"
import { Button, buttonClass } from "~/ui/button"
import { IconButton } from "~/ui/icon-button"
import { RetryNotice } from "~/ui/retry-notice"
import { countPictures, drawList, STATUS_SIZE } from "./draw-list"
import type { PriceList } from "./price-list"

export function ListPicture({ list }: { list: PriceList }): ReactNode {
  const [place, setPlace] = useState(0)
  const count = countPictures(list)
  const name = `prices-${place + 1}.png`
  const {
    data: file,
    isError,
    refetch,
  } = useQuery({
    queryKey: ["price-list-picture", list, place, name],
    queryFn: async () => new File([await drawList(list, place)], name, { type: "image/png" }),
    networkMode: "always",
    gcTime: 0,
  })
  const address = useMemo(() => file && URL.createObjectURL(file), [file])
  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address])
  if (isError) return <RetryNotice title="Could not draw the picture" onRetry={refetch} />

  const files = file ? [file] : []
  // Only on https, and not on most desktops.
  const canShare = "canShare" in navigator && navigator.canShare({ files })
  return (
    <div className="grid grid-cols-2 items-center gap-4">
      <img
        src={address}
        alt={`The list as picture ${place + 1} of ${count}`}
        {...STATUS_SIZE}
        className="w-full rounded-md border border-line"
      />
      <div className="grid grid-cols-1 gap-2">
        {count > 1 && (
          <div className="flex items-center justify-between text-sm">
            <IconButton
              icon={ChevronLeft}
              label="Previous picture"
              disabled={place === 0}
              onClick={() => setPlace(place - 1)}
            />
            {place + 1} of {count}
            <IconButton
              icon={ChevronRight}
              label="Next picture"
              disabled={place === count - 1}
              onClick={() => setPlace(place + 1)}
            />
          </div>
        )}
        {canShare && (
          <Button
            size="compact"
            onClick={() => void navigator.share({ files }).catch(() => undefined)}
          >
            <Share2 className="size-4" />
            Share
          </Button>
        )}
        <a
          href={address}
          download={name}
          className={buttonClass({ variant: "outline", size: "compact" })}
        >
          <Download className="size-4" />
          Save Picture
        </a>
      </div>
    </div>
  )
}
