import { Trash2 } from "lucide-react"
import { useState, type ReactNode } from "react"
import { BIN_DAYS, type DeletedProduct } from "#contract/product-form"
import { formatShopDay } from "#contract/time"
import { useSessionApi } from "~/entities/session/api"
import { LoadStatus } from "~/staff/queries"
import { Button } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { MoreButton, useGrowingList } from "~/ui/growing-list"
import { Picture } from "~/ui/picture"
import { showFailure, showToast } from "~/ui/toast"
import { STAFF_CATALOG_KEY, useProductChange } from "./queries"

/** Out of sight while it is empty. */
export function Bin(): ReactNode {
  const api = useSessionApi()
  const [open, setOpen] = useState(false)
  const list = useGrowingList({
    queryKey: [STAFF_CATALOG_KEY, "bin"],
    fetchPage: (query) => api("GET /admin/deleted-products", { query }),
  })
  const count = list.data?.pages[0]?.count ?? 0
  return (
    <>
      {count > 0 && (
        <Button
          variant="ghost"
          size="compact"
          aria-haspopup="dialog"
          className="self-end"
          onClick={() => setOpen(true)}
        >
          <Trash2 className="size-4" />
          {`Bin (${count})`}
        </Button>
      )}
      {open && (
        <Dialog title="Bin" onClose={() => setOpen(false)}>
          <p className="text-sm text-muted">
            {count > 0
              ? `For ${BIN_DAYS} days, a deleted product can come back with its link, photos, prices and stock.`
              : "It is empty."}
          </p>
          <LoadStatus of="the bin" query={list} />
          <ul className="divide-y divide-line">
            {list.data?.pages.flatMap(({ products }) =>
              products.map((product) => <BinRow key={product.id} {...product} />),
            )}
          </ul>
          <MoreButton list={list} className="w-full">
            Show More
          </MoreButton>
        </Dialog>
      )}
    </>
  )
}

function BinRow({ id, title, image, deleted_at }: DeletedProduct): ReactNode {
  const restore = useProductChange({
    subject: id,
    send: (api) => api("POST /admin/catalog/{id}/restore", { params: { id } }),
    onError: (error) => showFailure("Not restored", error),
    onSuccess: () => showToast({ title: "Product restored", description: title }),
  })
  return (
    <li className="flex items-center gap-3 py-3 text-sm">
      <Picture src={image} alt="" sizes="48px" className="size-12 shrink-0 rounded-md bg-surface" />
      <p className="min-w-0 grow">
        <bdi className="line-clamp-2 font-semibold">{title}</bdi>{" "}
        <span className="text-xs text-muted">{`Deleted on ${formatShopDay(deleted_at)}`}</span>
      </p>
      <Button
        variant="soft"
        aria-label={`Restore ${title}`}
        disabled={restore.busy || restore.done}
        onClick={() => restore.start()}
      >
        Restore
      </Button>
    </li>
  )
}
