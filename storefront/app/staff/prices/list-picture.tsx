import { useQuery } from "@tanstack/react-query"
import { ChevronLeft, ChevronRight, Download, Share2 } from "lucide-react"
import { useEffect, useMemo, useState, type ReactNode } from "react"
import { shorten } from "~/lib/head-tags"
import { Button, buttonClass, IconButton } from "~/ui/button"
import { RetryNotice } from "~/ui/loading"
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

const STATUS_SIZE = { width: 1080, height: 1920 }

const LINES_PER_PICTURE = 14
const LINE_HEIGHT = 96
const MARGIN = 72
const HEAD_HEIGHT = 380

function countPictures({ lines }: PriceList): number {
  return Math.ceil(lines.length / LINES_PER_PICTURE)
}

/** One of the list's pictures, counted from 0. Its words keep clear of a status's own bars. */
async function drawList(list: PriceList, place: number): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), STATUS_SIZE)
  const context = canvas.getContext("2d")
  if (!context) throw new Error("This browser can't draw pictures.")
  const theme = getComputedStyle(document.body)
  const { width, height } = STATUS_SIZE
  const inner = width - 2 * MARGIN

  const fill = (color: string, ...box: [number, number, number, number]): void => {
    context.fillStyle = theme.getPropertyValue(`--color-${color}`)
    context.fillRect(...box)
  }
  /** Gives the width that the text took. One that is too long for its room is narrowed. */
  const write = (
    text: string,
    look: string,
    color: string,
    y: number,
    room: number,
    atEnd = false,
  ): number => {
    context.font = `${look} ${theme.fontFamily}`
    context.fillStyle = theme.getPropertyValue(`--color-${color}`)
    context.textAlign = atEnd ? "right" : "left"
    context.fillText(text, atEnd ? width - MARGIN : MARGIN, y, room)
    return context.measureText(text).width
  }

  fill("white", 0, 0, width, height)
  fill("accent", 0, 0, width, HEAD_HEIGHT)
  write(list.title, "700 80px", "white", 250, inner)
  write(`${list.shop} · ${list.date}`, "500 40px", "white", 320, inner)

  const lines = list.lines.slice(place * LINES_PER_PICTURE, (place + 1) * LINES_PER_PICTURE)
  lines.forEach(({ title, detail, price }, at) => {
    const top = HEAD_HEIGHT + 16 + at * LINE_HEIGHT
    const room = inner - 32 - write(price, "700 40px", "ink", top + 62, inner, true)
    write(shorten(title, 48), "600 36px", "ink", top + (detail ? 44 : 61), room)
    write(shorten(detail, 60), "400 28px", "muted", top + 80, room)
    fill("line", MARGIN, top + LINE_HEIGHT - 1, inner, 2)
  })

  const pictures = countPictures(list)
  const foot = HEAD_HEIGHT + LINES_PER_PICTURE * LINE_HEIGHT + 80
  write(new URL(list.url).host, "600 36px", "accent", foot, inner - 200)
  if (pictures > 1) write(`${place + 1} of ${pictures}`, "400 32px", "muted", foot, 180, true)

  const picture = await new Promise<Blob | null>((done) => canvas.toBlob(done))
  if (!picture) throw new Error("This browser can't draw pictures.")
  return picture
}
