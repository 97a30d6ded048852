import { useMutation, useQueryClient } from "@tanstack/react-query"
import { clsx } from "clsx"
import { useCallback, useState, type DragEvent, type ReactNode } from "react"
import { MAX_PAGE_SIZE } from "#contract/limits"
import { formatRupees } from "#contract/money"
import type { StaffProduct } from "#contract/product-form"
import { useSessionApi } from "~/entities/session/api"
import { refusal, type Api } from "~/lib/api"
import { useDebounced } from "~/lib/browser"
import { countOf } from "~/lib/count-of"
import { productSearchOf } from "~/staff/addresses"
import { BatchForm, type BatchItem } from "~/staff/bulk"
import { LoadStatus, refreshShop } from "~/staff/queries"
import { SearchField, TYPING_PAUSE_MS } from "~/staff/search-field"
import { UploadButton } from "~/staff/upload-button"
import { usePictureStore } from "~/staff/uploads"
import { Button } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { RetryNotice } from "~/ui/loading"
import { Panel } from "~/ui/panel"
import { describeFailure, showFailure, showToast } from "~/ui/toast"
import { photoMatcher } from "./photo-names"
import { changeProduct, STAFF_CATALOG_KEY, useStaffCatalog } from "./queries"

/** Gives a function that stores a photo and adds it to a product. Tried again, it adds it once. */
function useAddPhoto(): {
  add: (api: Api, id: string, file: File) => Promise<void>
  progress: number | null
} {
  const { send, progress } = usePictureStore("pictures")
  const [stored] = useState(() => new WeakMap<File, string>())

  async function add(api: Api, id: string, file: File): Promise<void> {
    if (!stored.has(file)) {
      const {
        answers: [address],
        failure,
      } = await send([file])
      if (!address)
        throw refusal(failure && navigator.onLine ? 400 : undefined, { message: failure })
      stored.set(file, address)
    }
    const address = stored.get(file) ?? ""
    const isThere = (images: string[]): boolean => images.some((each) => each.endsWith(address))
    await changeProduct(api, id, ({ images }) =>
      isThere(images) ? {} : { images: [...images, address] },
    )
  }
  return { add, progress }
}

/** One product that lacks a photo after another: shoot, next. */
export function PhotoWalk(): ReactNode {
  const [skipped, setSkipped] = useState(0)
  const client = useQueryClient()
  const api = useSessionApi()
  const { add, progress } = useAddPhoto()
  const query = useStaffCatalog({ concern: "no_photo", limit: 1, offset: skipped })
  const [product] = query.data?.products ?? []
  const count = query.data?.count ?? 0

  const save = useMutation({
    mutationFn: ({ id, file }: { id: string; title: string; file: File }) => add(api, id, file),
    async onSuccess(_, { title }) {
      void refreshShop(client)
      await client.invalidateQueries({ queryKey: [STAFF_CATALOG_KEY] })
      showToast({ title: "Photo added", description: title })
    },
  })
  const busy = save.isPending || query.isPlaceholderData
  const upload = {
    progress: save.isPending ? (progress ?? 1) : null,
    disabled: query.isPlaceholderData,
    onFiles: ([file]: File[]) => product && file && save.mutate({ ...product, file }),
  }

  return (
    <Panel
      title={
        count > 0 ? `${countOf(count, "product")} without a photo` : "Products without a photo"
      }
    >
      <LoadStatus of="the products" query={query} />
      {query.data && count === 0 && (
        <p className="-mt-2 text-muted">None. Every product has one.</p>
      )}
      {count > 0 && !product && (
        <Button variant="outline" onClick={() => setSkipped(0)}>
          Go Through the Skipped Ones
        </Button>
      )}
      {product && (
        <div className="space-y-3">
          <p role="status" className="rounded-md bg-surface px-4 py-6 text-center">
            <bdi className="block text-lg font-semibold">{product.title}</bdi>{" "}
            <span className="text-sm text-muted">
              {[product.brand?.name, product.price && formatRupees(product.price)]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </p>
          <UploadButton kind="camera" variant="primary" size="large" className="w-full" {...upload}>
            Take Its Photo
          </UploadButton>
          <div className="grid grid-cols-2 gap-3">
            <UploadButton size="compact" {...upload} progress={null} disabled={busy}>
              From Gallery
            </UploadButton>
            <Button variant="outline" disabled={busy} onClick={() => setSkipped(skipped + 1)}>
              Skip
            </Button>
          </div>
        </div>
      )}
      {save.error && (
        <div className="mt-3">
          <RetryNotice
            title={`The photo of ${save.variables.title} was not added`}
            description={describeFailure(save.error)}
            onRetry={() => save.mutate(save.variables)}
          />
        </div>
      )}
    </Panel>
  )
}

const MAX_PHOTOS = 500

async function readAllProducts(api: Api): Promise<StaffProduct[]> {
  const all: StaffProduct[] = []
  for (;;) {
    const { products, count } = await api("GET /admin/catalog", {
      query: { limit: MAX_PAGE_SIZE, offset: all.length },
    })
    all.push(...products)
    if (products.length === 0 || all.length >= count) return all
  }
}

interface Photo {
  file: File
  /** The one that it goes to, or those that its name could mean. */
  products: StaffProduct[]
}

/** Many photos at once, each matched to a product by its file's name. */
export function PhotoDrop(): ReactNode {
  const api = useSessionApi()
  const [photos, setPhotos] = useState<Photo[]>()
  const match = useMutation({
    async mutationFn(files: File[]): Promise<Photo[]> {
      if (files.length > MAX_PHOTOS)
        throw refusal(400, { message: `Choose at most ${MAX_PHOTOS} photos at a time.` })
      const productsOf = photoMatcher(await readAllProducts(api))
      const stem = ({ name }: File): string => name.replace(/\.\w+$/, "")
      return files
        .sort((a, b) => stem(a).localeCompare(stem(b), "en", { numeric: true }))
        .map((file) => ({ file, products: productsOf(file.name) }))
    },
    onSuccess: setPhotos,
    onError: (error) => showFailure("Could not match the photos", error),
  })

  function drop(event: DragEvent): void {
    event.preventDefault()
    if (event.dataTransfer.files.length > 0) match.mutate([...event.dataTransfer.files])
  }

  return (
    <Panel title="Many at once" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <p className="-mt-2 mb-3 text-sm text-muted">
        Name each file after its product, like “Galaxy A15.jpg” and “Galaxy A15 back.jpg”. Then
        choose them, or drop them here.
      </p>
      <UploadButton
        multiple
        className="w-full"
        progress={match.isPending ? 0 : null}
        onFiles={match.mutate}
      >
        Choose Photos
      </UploadButton>
      {photos && (
        <PhotoPreview photos={photos} onChange={setPhotos} onClose={() => setPhotos(undefined)} />
      )}
    </Panel>
  )
}

function PhotoPreview({
  photos,
  onChange,
  onClose,
}: {
  photos: Photo[]
  onChange: (photos: Photo[]) => void
  onClose: () => void
}): ReactNode {
  const { add } = useAddPhoto()
  const [choosing, setChoosing] = useState<Photo>()
  const [matched, unmatched] = [true, false].map((is) =>
    photos.filter(({ products }) => (products.length === 1) === is),
  ) as [Photo[], Photo[]]
  const items = matched.map(({ file, products: [product] }): BatchItem => ({
    name: file.name,
    run: (api) => add(api, product?.id ?? "", file),
  }))

  function choose(products: StaffProduct[]): void {
    onChange(photos.map((each) => (each === choosing ? { ...each, products } : each)))
    setChoosing(undefined)
  }

  return (
    <Dialog
      title={`${matched.length} of ${countOf(photos.length, "photo")} matched`}
      guarded
      onClose={onClose}
    >
      <BatchForm
        items={items}
        action={`Add ${countOf(items.length, "Photo")}`}
        done="Photos added"
        onDone={onClose}
      >
        <ul aria-label="Photos" className="divide-y divide-line">
          {[...unmatched, ...matched].map((photo) => {
            const {
              file,
              products: [product, other],
            } = photo
            const isMatched = product && !other
            return (
              <li key={photos.indexOf(photo)} className="flex items-center gap-3 py-2 text-sm">
                <Thumbnail file={file} />
                <p className="min-w-0 grow">
                  <bdi className={clsx("block font-semibold", !isMatched && "text-warning")}>
                    {isMatched
                      ? product.title
                      : other
                        ? "Several products match: left out"
                        : "No product matches: left out"}
                  </bdi>{" "}
                  <bdi className="block truncate text-xs text-muted">
                    {file.name}
                    {isMatched && product.image && " · after its other photos"}
                  </bdi>
                </p>
                <Button
                  variant="ghost"
                  size="compact"
                  aria-label={`${isMatched ? "Change" : "Choose"} the product of ${file.name}`}
                  className="-me-2 shrink-0"
                  onClick={() => setChoosing(photo)}
                >
                  {isMatched ? "Change" : "Choose"}
                </Button>
              </li>
            )
          })}
        </ul>
      </BatchForm>
      {choosing && (
        <ProductChoice photo={choosing} onChoose={choose} onClose={() => setChoosing(undefined)} />
      )}
    </Dialog>
  )
}

function Thumbnail({ file }: { file: File }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      image.src = URL.createObjectURL(file)
      return () => URL.revokeObjectURL(image.src)
    },
    [file],
  )
  return (
    <img
      ref={show}
      alt=""
      loading="lazy"
      decoding="async"
      className="size-12 shrink-0 rounded-sm bg-surface object-cover"
    />
  )
}

function ProductChoice({
  photo,
  onChoose,
  onClose,
}: {
  photo: Photo
  onChoose: (products: StaffProduct[]) => void
  onClose: () => void
}): ReactNode {
  const [text, setText] = useState("")
  const q = useDebounced(productSearchOf(text), TYPING_PAUSE_MS)
  const query = useStaffCatalog(q ? { q, limit: 8 } : { concern: "no_photo", limit: 8 })
  const products = !q && photo.products.length > 1 ? photo.products : (query.data?.products ?? [])
  return (
    <Dialog title={photo.file.name} onClose={onClose}>
      <div className="flex items-center gap-3 *:last:grow">
        <Thumbnail file={photo.file} />
        <SearchField
          label="Find a product"
          placeholder="Find its product"
          value={text}
          onText={setText}
        />
      </div>
      <LoadStatus of="the products" query={query} />
      <div className="my-2 min-h-60 divide-y divide-line">
        {products.map((product) => (
          <button
            key={product.id}
            type="button"
            className="flex min-h-12 w-full items-center justify-between gap-3 py-2 text-start text-sm"
            onClick={() => onChoose([product])}
          >
            <bdi className="font-medium">{product.title}</bdi>{" "}
            <span className="shrink-0 text-muted tabular-nums">
              {product.price && formatRupees(product.price)}
            </span>
          </button>
        ))}
      </div>
      <Button variant="outline" className="w-full" onClick={() => onChoose([])}>
        Leave This Photo Out
      </Button>
    </Dialog>
  )
}
