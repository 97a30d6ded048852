import { ArrowDownMini, ArrowUpMini, PencilSquare, Trash } from "@medusajs/icons"
import type { FetchArgs } from "@medusajs/js-sdk"
import { IconButton, Input, Text, toast, usePrompt } from "@medusajs/ui"
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { SLIDE_FIELD_LENGTHS, type SlideEdit, type StaffSlide } from "#contract/carousel"
import { Field, FormDrawer, Toggle } from "../parts/form"
import { sdk } from "../parts/sdk"

interface SlideRowProps {
  slide: StaffSlide
  place: number
  isLast: boolean
}

export function SlideRow({ slide, place, isLast }: SlideRowProps): ReactNode {
  const { id, image_url, title, alt, link, is_active } = slide
  const [editing, setEditing] = useState(false)
  const prompt = usePrompt()
  const edit = useSlideWrite({ id, failure: "Not saved" })
  const deletion = useSlideWrite({ id, success: "Slide deleted", failure: "Delete failed" })
  const move = (by: number): void => edit.mutate({ body: { display_order: place + by } })

  async function remove(): Promise<void> {
    const description = "Its picture goes too. To keep it for later, hide it instead."
    if (!(await prompt({ title: "Delete this slide?", description, confirmText: "Delete" }))) return
    deletion.mutate({ method: "DELETE" })
  }

  const actions = [
    { label: "Move up", Icon: ArrowUpMini, act: () => move(-1), disabled: place === 0 },
    { label: "Move down", Icon: ArrowDownMini, act: () => move(1), disabled: isLast },
    { label: "Edit", Icon: PencilSquare, act: () => setEditing(true) },
    { label: "Delete", Icon: Trash, act: () => void remove(), disabled: deletion.isPending },
  ]

  return (
    <li aria-label={`Slide ${place + 1}`} className="flex flex-wrap items-center gap-4 px-6 py-4">
      <img
        src={image_url}
        alt=""
        className={`aspect-5/2 w-44 rounded-md object-cover ${is_active ? "" : "opacity-40"}`}
      />
      <div className="min-w-32 flex-1">
        <Text dir="auto" size="small" weight="plus">
          {title ?? alt ?? "No alt text"}
        </Text>
        <Text size="small" className="text-ui-fg-subtle break-all">
          {link ?? "No link"}
        </Text>
      </div>
      <Toggle
        label="Shown"
        on={is_active}
        onToggle={(on) => edit.mutate({ body: { is_active: on } })}
      />
      <div className="flex gap-1">
        {actions.map(({ label, Icon, act, disabled }) => (
          <IconButton
            key={label}
            variant="transparent"
            aria-label={label}
            title={label}
            disabled={disabled}
            onClick={act}
          >
            <Icon />
          </IconButton>
        ))}
      </div>
      {editing && <SlideDrawer slide={slide} onClose={() => setEditing(false)} />}
    </li>
  )
}

const FIELDS = [
  ["alt", "Alt text", "What the picture shows, for those who can't see it"],
  ["link", "Link", "/covers"],
  ["title", "Title", "Laid over the picture"],
  ["subtitle", "Subtitle", ""],
] as const

function SlideDrawer({ slide, onClose }: { slide: StaffSlide; onClose: () => void }): ReactNode {
  const [edit, setEdit] = useState<SlideEdit>({})
  const save = useSlideWrite({ id: slide.id })
  return (
    <FormDrawer
      title="Edit slide"
      busy={save.isPending}
      refusal={save.error?.message}
      onSave={() => save.mutate({ body: edit }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <img src={slide.image_url} alt="" className="aspect-5/2 w-full rounded-lg object-cover" />
      {FIELDS.map(([name, label, placeholder]) => (
        <Field key={name} label={label}>
          {(id) => (
            <Input
              id={id}
              dir="auto"
              placeholder={placeholder}
              maxLength={SLIDE_FIELD_LENGTHS[name]}
              value={edit[name] ?? slide[name] ?? ""}
              onChange={({ target }) => setEdit({ ...edit, [name]: target.value })}
            />
          )}
        </Field>
      ))}
    </FormDrawer>
  )
}

const PATH = "/admin/carousel"
const queryKey = ["carousel"]

export function useSlides(): UseQueryResult<StaffSlide[]> {
  return useQuery({
    queryKey,
    queryFn: async () => (await sdk.client.fetch<{ images: StaffSlide[] }>(PATH)).images,
    staleTime: 0,
  })
}

interface SlideWrite {
  id?: string
  success?: string
  /** The title of the toast for a refusal. Without it, the caller shows the error. */
  failure?: string
}

export function useSlideWrite({
  id,
  success,
  failure,
}: SlideWrite): UseMutationResult<unknown, Error, FetchArgs> {
  const client = useQueryClient()
  return useMutation({
    mutationFn: (request) =>
      sdk.client.fetch(id ? `${PATH}/${id}` : PATH, { method: "POST", ...request }),
    onError: ({ message }) => failure && toast.error(failure, { description: message }),
    onSuccess: () => success && toast.success(success),
    // After a refusal too: somebody else may have deleted the slide, or filled the carousel.
    onSettled: () => client.invalidateQueries({ queryKey }),
  })
}
