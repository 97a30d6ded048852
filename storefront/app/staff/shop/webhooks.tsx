import { useQueryClient } from "@tanstack/react-query"
import { Plus, Webhook as WebhookIcon } from "lucide-react"
import { useState, type ReactNode } from "react"
import { webhookSchema } from "#contract/schemas/webhooks"
import { formatShopTime } from "#contract/time"
import {
  WEBHOOK_EVENTS,
  type NewWebhook,
  type Webhook,
  type WebhookDelivery,
  type WebhookEvent,
} from "#contract/webhooks"
import { useSessionApi, useSessionMutation } from "~/entities/session/api"
import type { Api } from "~/lib/api"
import { takeFocus } from "~/lib/browser"
import { useField, useSchemaForm } from "~/lib/form"
import { LoadStatus, useStaffQuery } from "~/staff/queries"
import { RemovalDialog } from "~/staff/removal-dialog"
import { ROW_LIST_CLASS } from "~/staff/styles"
import { TextToCopy } from "~/staff/text"
import { Button } from "~/ui/button"
import { CheckField } from "~/ui/choices"
import { Dialog } from "~/ui/dialog"
import { Field, Form } from "~/ui/form"
import { MoreButton, useGrowingList } from "~/ui/growing-list"
import { Tags, type Tag } from "~/ui/tags"
import { SettingRow } from "./setting-row"
import { VERBATIM } from "./shop-fields"

const WEBHOOKS_KEY = ["webhooks"]

const EVENT_NAMES: Record<WebhookEvent, string> = {
  "order.created": "An order comes in",
  "order.updated": "An order changes, or is paid",
  "product.updated": "A product is added, or changes",
  "product.deleted": "A product is deleted",
}

export function WebhooksRow(): ReactNode {
  const query = useStaffQuery({ queryKey: WEBHOOKS_KEY, read: (api) => api("GET /admin/webhooks") })
  const { webhooks = [] } = query.data ?? {}
  const [adding, setAdding] = useState(false)
  const add = (
    <Button size="large" className="w-full" onClick={() => setAdding(true)}>
      <Plus className="size-5" />
      Add a Webhook
    </Button>
  )
  return (
    <SettingRow icon={WebhookIcon} title="Webhooks" facts={webhooks.map(hostOf)}>
      {(close) => (
        <Dialog title="Webhooks" footer={add} onClose={close}>
          <p className="mb-4 text-sm text-muted">
            A webhook tells another program, such as your accounts, when an order or a product
            changes. Its maker will find the messages in the{" "}
            <a href="/api-docs" className="text-accent underline">
              API reference
            </a>
            .
          </p>
          <LoadStatus of="the webhooks" query={query} />
          {webhooks.length > 0 && (
            <ul className={ROW_LIST_CLASS}>
              {webhooks.map((webhook) => (
                <SettingRow key={webhook.id} title={hostOf(webhook)} facts={webhook.events}>
                  {(back) => <WebhookDialog webhook={webhook} onClose={back} />}
                </SettingRow>
              ))}
            </ul>
          )}
          {adding && <AddWebhookDialog onClose={() => setAdding(false)} />}
        </Dialog>
      )}
    </SettingRow>
  )
}

function hostOf({ url }: Webhook): string {
  return new URL(url).host
}

function AddWebhookDialog({ onClose }: { onClose: () => void }): ReactNode {
  const client = useQueryClient()
  const form = useSchemaForm<NewWebhook>({
    schema: webhookSchema,
    defaultValues: { url: "", events: [...WEBHOOK_EVENTS] },
  })
  const { mutate, isPending, data } = useSessionMutation({
    send: (api, body: NewWebhook) => api("POST /admin/webhooks", { body }),
    form,
    failure: "Could not add the webhook",
    onSuccess: () => client.invalidateQueries({ queryKey: WEBHOOKS_KEY }),
  })
  return (
    <Dialog title={data ? "Pass on this secret" : "Add a Webhook"} guarded onClose={onClose}>
      {data ? (
        <div className="space-y-4">
          <p className="text-muted">
            It is shown only this once. The other program checks each message with it.
          </p>
          <TextToCopy text={data.webhook.secret} action="Copy Secret" />
          <Button ref={takeFocus} size="large" className="w-full" onClick={onClose}>
            Done
          </Button>
        </div>
      ) : (
        <Form
          form={form}
          action="Add Webhook"
          busyLabel="Adding..."
          busy={isPending}
          onSubmit={mutate}
        >
          <Field
            field="url"
            label="Address"
            placeholder="https://"
            inputMode="url"
            autoComplete="off"
            {...VERBATIM}
          />
          <EventChoices />
        </Form>
      )}
    </Dialog>
  )
}

function EventChoices(): ReactNode {
  const { value, error, onChange } = useField<WebhookEvent[]>("events")
  return (
    <fieldset>
      <legend className="text-sm font-medium">Tell it when</legend>
      {WEBHOOK_EVENTS.map((event) => (
        <CheckField
          key={event}
          label={EVENT_NAMES[event]}
          checked={value.includes(event)}
          onCheck={(on) =>
            onChange(on ? [...value, event] : value.filter((each) => each !== event))
          }
        />
      ))}
      {error && (
        <p role="alert" className="mt-1 text-sm text-danger">
          {error}
        </p>
      )}
    </fieldset>
  )
}

function WebhookDialog({ webhook, onClose }: { webhook: Webhook; onClose: () => void }): ReactNode {
  const params = { id: webhook.id }
  const client = useQueryClient()
  const session = useSessionApi()
  const [removing, setRemoving] = useState(false)
  const list = useGrowingList({
    queryKey: ["deliveries", webhook.id],
    fetchPage: (query) => session("GET /admin/webhooks/{id}/deliveries", { params, query }),
  })
  // A delivery that comes between two pages pushes one into both.
  const deliveries = new Map(
    list.data?.pages.flatMap((page) => page.deliveries).map((each) => [each.id, each]),
  )
  const test = useSessionMutation({
    send: (api) => api("POST /admin/webhooks/{id}/test", { params }),
    failure: "Could not send the test",
    onSuccess: () => list.refetch(),
  })

  if (removing) {
    const remove = async (api: Api): Promise<void> => {
      await api("DELETE /admin/webhooks/{id}", { params })
      await client.invalidateQueries({ queryKey: WEBHOOKS_KEY })
    }
    return (
      <RemovalDialog
        title="Remove this webhook?"
        action="Remove"
        busyLabel="Removing..."
        remove={remove}
        failure="Could not remove the webhook"
        done={{ title: "Webhook removed" }}
        onClose={onClose}
      >
        <p className="text-muted">
          {hostOf(webhook)} is told nothing more, not even what still waits for it.
        </p>
      </RemovalDialog>
    )
  }
  const footer = (
    <div className="flex gap-2">
      <Button size="large" variant="secondary" onClick={() => setRemoving(true)}>
        Remove
      </Button>
      <Button
        size="large"
        className="grow"
        aria-disabled={test.isPending || undefined}
        onClick={() => test.isPending || test.mutate()}
      >
        {test.isPending ? "Sending..." : "Send a Test"}
      </Button>
    </div>
  )
  return (
    <Dialog title={hostOf(webhook)} footer={footer} onClose={onClose}>
      <p dir="ltr" className="mb-3 text-sm break-all text-muted">
        {webhook.url}
      </p>
      <LoadStatus of="the deliveries" query={list} />
      {list.data && deliveries.size === 0 && (
        <p className="text-muted">Nothing has been sent to it yet.</p>
      )}
      <ul aria-label="Deliveries" aria-live="polite" className="divide-y divide-line">
        {Array.from(deliveries.values(), (each) => (
          <DeliveryRow key={each.id} {...each} />
        ))}
      </ul>
      <MoreButton list={list} className="mt-3 w-full">
        Show Older
      </MoreButton>
    </Dialog>
  )
}

const STATE_TAGS: Record<WebhookDelivery["state"], Tag> = {
  done: { tone: "success", text: "Delivered" },
  waiting: { tone: "neutral", text: "Waiting" },
  failed: { tone: "warning", text: "Failed" },
}

function DeliveryRow({
  message,
  state,
  attempts,
  result,
  next_attempt_at,
}: WebhookDelivery): ReactNode {
  const { number, handle } = message.data
  const facts = [
    formatShopTime(message.timestamp),
    result,
    attempts > 1 && `${attempts} tries`,
    next_attempt_at && `next at ${formatShopTime(next_attempt_at)}`,
  ]
  return (
    <li className="py-2.5 text-sm">
      <div className="flex items-start justify-between gap-3">
        <p className="min-w-0 font-medium break-words">
          {message.type} <bdi className="font-normal">{number ? `#${number}` : handle}</bdi>
        </p>
        <Tags tags={[STATE_TAGS[state]]} />
      </div>
      <p className="text-muted">{facts.filter(Boolean).join(" · ")}</p>
    </li>
  )
}
