import { X } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { t } from "#contract/language"
import { rich } from "~/lib/rich-text"
import { CHIP_ROW, chipClass } from "~/ui/chip"
import { listAddress } from "./filters"
import type { Listing } from "./listing"

/** What the shop made of the words, and what it had to leave out. */
export function SearchReading({ list, filters, results }: Listing): ReactNode {
  const { chips, left_out } = results
  return (
    <div className="mb-1 space-y-1 empty:hidden">
      {left_out.length > 0 && (
        <p role="status" className="rounded-md bg-warning-soft px-3 py-2 text-sm">
          {rich("Nothing matches all of that. These are the nearest, without {words}.", {
            words: (
              <bdi className="font-semibold">
                {left_out.map((words) => `“${words}”`).join(", ")}{" "}
              </bdi>
            ),
          })}
        </p>
      )}
      {chips.length > 0 && (
        <nav aria-label={t("Understood as")} className={CHIP_ROW}>
          {chips.map(({ label, without }) => (
            <Link
              key={label}
              to={listAddress(list.path, filters, { q: without })}
              aria-label={t("Remove from the search: {label}", { label })}
              className={`${chipClass(true)} max-w-72`}
            >
              <bdi className="truncate">{label}</bdi>
              <X className="size-4 shrink-0" />
            </Link>
          ))}
        </nav>
      )}
    </div>
  )
}
