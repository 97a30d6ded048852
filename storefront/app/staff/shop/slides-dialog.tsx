import { useQueryClient, type UseMutationResult, type UseQueryResult } from "@tanstack/react-query"
import { clsx } from "clsx"
import { ArrowDown, ArrowUp, Trash2 } from "lucide-react"
import { useState, type ComponentProps, type ReactNode } from "react"
import {
  CAROUSEL_MESSAGES,
  MAX_SLIDES,
  SLIDE_FIELD_LENGTHS,
  type SlideEdit,
  type StaffSlide,
} from "#contract/carousel"
import type { Slide } from "#contract/shop"
import { readSlideLink } from "#contract/slide-link"
import { useSessionMutation } from "~/entities/session/api"
import { useSchemaForm, type IssueDisplay } from "~/lib/form"
import { LoadStatus, refreshShop, useStaffQuery } from "~/staff/queries"
import { RemovalDialog } from "~/staff/removal-dialog"
import { UploadButton, type UploadProps } from "~/staff/upload-button"
import { Button, IconButton } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { Field, FormDialog, type FieldProps } from "~/ui/form"
import { Picture } from "~/ui/picture"
import { Tags } from "~/ui/tags"

const DIALOGS = { words: SlideTextDialog, delete: DeleteSlideDialog }

interface SlidesDialogProps {
  uploads: UploadProps
  onClose: () => void
}

export function SlidesDialog({ uploads, onClose }: SlidesDialogProps): ReactNode {
  const query = useAllSlides()
  const slides = query.data?.images
  const save = useSlideEdit()
  const [chosen, setChosen] = useState<{ task: SlideTask; slide: Slide }>()
  const TaskDialog = chosen && DIALOGS[chosen.task]

  const footer = (
    <UploadButton multiple variant="primary" size="large" className="w-full" {...uploads}>
      Add Image
    </UploadButton>
  )
  return (
    <Dialog title="Carousel" footer={footer} onClose={onClose}>
      <LoadStatus of="the carousel" query={query} />
      {slides && (
        <>
          <p role="status" className="text-sm text-muted">
            {save.isPending
              ? "Saving..."
              : `${slides.length} of ${MAX_SLIDES}. ${CAROUSEL_MESSAGES.bestSize}`}
          </p>
          <ol className="divide-y divide-line">
            {slides.map((slide) => (
              <SlideRow
                key={slide.id}
                slide={slide}
                last={slide.display_order === slides.length - 1}
                onEdit={(edit) => save.mutate({ id: slide.id, ...edit })}
                onChoose={(task) => setChosen({ task, slide })}
              />
            ))}
          </ol>
        </>
      )}
      {TaskDialog && <TaskDialog slide={chosen.slide} onClose={() => setChosen(undefined)} />}
    </Dialog>
  )
}

type SlideTask = "words" | "delete"

interface SlideRowProps {
  slide: StaffSlide
  last: boolean
  onEdit: (edit: SlideEdit) => void
  onChoose: (task: SlideTask) => void
}

function SlideRow({ slide, last, onEdit, onChoose }: SlideRowProps): ReactNode {
  const { display_order: place, is_active } = slide
  const name = slide.title ?? slide.alt ?? `Image ${place + 1}`

  const move = (step: number, atEnd: boolean): ComponentProps<"button"> => ({
    // A disabled button would drop the focus as its slide reaches the end.
    "aria-disabled": atEnd,
    className: "aria-disabled:opacity-40",
    onClick: () => atEnd || onEdit({ display_order: place + step }),
  })

  return (
    <li aria-label={name} className="pt-3 pb-1">
      <div className="flex items-center gap-3">
        <div className={clsx("w-32 shrink-0", !is_active && "opacity-40")}>
          <SlidePicture slide={slide} />
        </div>
        <div className="min-w-0 space-y-0.5 text-sm">
          <p dir="auto" className="truncate font-medium">
            {name}
          </p>
          {is_active ? (
            <p className="truncate text-muted">{slide.link ?? "No link"}</p>
          ) : (
            <Tags tags={[{ tone: "warning", text: "Hidden" }]} />
          )}
        </div>
      </div>
      <div className="-mx-2 mt-1 flex">
        <Button variant="ghost" size="compact" onClick={() => onChoose("words")}>
          Link and Words
        </Button>
        <Button
          variant="ghost"
          size="compact"
          className="me-auto"
          onClick={() => onEdit({ is_active: !is_active })}
        >
          {is_active ? "Hide" : "Show"}
        </Button>
        <IconButton icon={ArrowUp} label="Move up" {...move(-1, place === 0)} />
        <IconButton icon={ArrowDown} label="Move down" {...move(1, last)} />
        <IconButton
          icon={Trash2}
          label="Delete"
          className="text-danger"
          onClick={() => onChoose("delete")}
        />
      </div>
    </li>
  )
}

/** Hidden ones too. */
function useAllSlides(): UseQueryResult<{ images: StaffSlide[] }> {
  // Under the key of the shoppers' slides, so that a save refreshes both.
  return useStaffQuery({ queryKey: ["slides", "all"], read: (api) => api("GET /admin/carousel") })
}

interface SlideDialogProps {
  slide: Slide
  onClose: () => void
}

function SlidePicture({ slide }: { slide: Slide }): ReactNode {
  return (
    <Picture
      src={slide.image_url}
      alt={slide.alt ?? ""}
      sizes="(min-width: 768px) 472px, 92vw"
      className="aspect-[5/2] w-full rounded-md bg-surface"
    />
  )
}

type SlideText = Pick<SlideEdit, keyof typeof SLIDE_FIELD_LENGTHS>

// The address that staff see the shop at need not be its public one.
const linkIn = (typed: string): string | null =>
  typed.trim() && readSlideLink(typed, location.origin)

function SlideTextDialog({ slide, onClose }: SlideDialogProps): ReactNode {
  const { link, alt, title, subtitle } = slide
  const form = useSchemaForm<SlideText>({ defaultValues: { link, alt, title, subtitle } })
  const { isDirty, dirtyFields } = form.formState
  const save = useSlideEdit(form)
  const field = (name: keyof SlideText): Pick<FieldProps, "field" | "maxLength"> => ({
    field: name,
    maxLength: SLIDE_FIELD_LENGTHS[name],
  })

  function submit(values: SlideText): void {
    // Only what was changed is sent, so that another's change to the rest stays.
    const read = Object.entries({ ...values, link: linkIn(values.link ?? "") })
    const changed = Object.fromEntries(read.filter(([name]) => name in dirtyFields))
    save.mutate({ id: slide.id, ...changed }, { onSuccess: onClose })
  }

  return (
    <FormDialog
      form={form}
      title="Link and Words"
      guarded={isDirty}
      onClose={onClose}
      action="Save"
      busyLabel="Saving..."
      busy={save.isPending}
      onSubmit={submit}
    >
      <SlidePicture slide={slide} />
      <Field
        label="Link"
        dir="ltr"
        inputMode="url"
        autoCapitalize="none"
        placeholder="Paste a page's address"
        rule={(typed) => linkIn(typed) === null && CAROUSEL_MESSAGES.badLink}
        {...field("link")}
      />
      <Field label="Alt text" placeholder="What it shows, for screen readers" {...field("alt")} />
      <Field label="Title" placeholder="Optional, written over the image" {...field("title")} />
      <Field label="Subtitle" placeholder="Optional" {...field("subtitle")} />
    </FormDialog>
  )
}

export function DeleteSlideDialog({ slide, onClose }: SlideDialogProps): ReactNode {
  return (
    <RemovalDialog
      title="Delete this image?"
      onClose={onClose}
      action="Delete Image"
      busyLabel="Deleting..."
      remove={(api) => api("DELETE /admin/carousel/{id}", { params: { id: slide.id } })}
      failure="Delete failed"
      done={{
        title: "Image deleted successfully!",
        description: "Carousel image has been removed",
      }}
    >
      <SlidePicture slide={slide} />
      <p className="text-muted">This can't be undone. To keep it for later, hide it instead.</p>
    </RemovalDialog>
  )
}

function useSlideEdit(
  form?: IssueDisplay,
): UseMutationResult<unknown, Error, SlideEdit & { id: string }> {
  const client = useQueryClient()
  return useSessionMutation({
    send: (api, { id, ...body }) => api("POST /admin/carousel/{id}", { params: { id }, body }),
    form,
    failure: "Could not save the image",
    onSuccess: () => refreshShop(client),
  })
}
