import type { ReactNode } from "react"
import { t } from "#contract/language"
import type { ChatOrder, SoldLine } from "#contract/order"
import { formatShopDate } from "#contract/time"
import { CopyButton } from "~/ui/copy-button"
import { LineSummary } from "./line-summary"

interface SoldLinesProps<Line> {
  lines: Line[]
  more?: (line: Line) => ReactNode
}

export function SoldLines<Line extends SoldLine>({ lines, more }: SoldLinesProps<Line>): ReactNode {
  return (
    <ul className="space-y-4">
      {lines.map((line, index) => (
        <li key={index} className="break-inside-avoid">
          <LineSummary line={line.returned < line.quantity ? line : { ...line, warranty: null }}>
            {line.imeis.map((imei) => (
              <p key={imei} className="mt-0.5 text-xs tabular-nums">
                <span className="text-muted">{t("IMEI")}</span> {imei}
                {line.returned_imeis.includes(imei) && (
                  <span className="text-muted">{t(", returned")}</span>
                )}
              </p>
            ))}
            {line.warranty_until && (
              <p className="mt-0.5 text-xs">
                {t("Warranty until {day}", { day: formatShopDate(line.warranty_until) })}
              </p>
            )}
            {line.returned > 0 && (
              <p className="mt-1 font-medium text-warning">
                {line.returned === line.quantity
                  ? t("Returned")
                  : t("{count} returned", { count: line.returned })}
              </p>
            )}
            {more?.(line)}
          </LineSummary>
        </li>
      ))}
    </ul>
  )
}

/** Who carries the order, and under which number. */
export function Parcel({ order }: { order: ChatOrder }): ReactNode {
  const { courier, tracking_number, tracking_url } = order
  if (!courier && !tracking_number) return null
  return (
    <div className="mt-4 flex items-center gap-3 rounded-md bg-surface p-4 text-sm">
      <dl className="min-w-0 grow space-y-2">
        <Fact name={t("Courier")} text={courier} />
        <Fact name={t("Tracking number")} text={tracking_number} link={tracking_url} />
      </dl>
      {tracking_number && (
        <CopyButton
          text={tracking_number}
          aria-label={t("Copy tracking number")}
          className="shrink-0"
        >
          {t("Copy")}
        </CopyButton>
      )}
    </div>
  )
}

function Fact(props: { name: string; text: string | null; link?: string | null }): ReactNode {
  const { name, text, link } = props
  return (
    text && (
      <div>
        <dt className="text-xs text-muted">{name}</dt>
        <dd className="font-semibold">
          {link ? (
            <a
              href={link}
              target="_blank"
              rel="noreferrer"
              className="-my-3 inline-block py-3 text-accent underline"
            >
              <bdi>{text}</bdi>
            </a>
          ) : (
            <bdi>{text}</bdi>
          )}
        </dd>
      </div>
    )
  )
}
