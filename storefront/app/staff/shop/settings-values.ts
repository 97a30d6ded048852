import { set } from "react-hook-form"
import type { AssistantRules } from "#contract/assistants"
import type { TrackingPages } from "#contract/couriers"
import { demoContactsCleared } from "#contract/demo"
import { parseRupees } from "#contract/money"
import { REPLY_KINDS, STANDARD_REPLIES, type ReplyKind } from "#contract/order-replies"
import type { PlanOffer } from "#contract/plans"
import type {
  Contacts,
  DeskSettings,
  LiveChat,
  SettingGroup,
  SettingsUpdate,
  ShopSettings,
} from "#contract/shop"
import { withTyped, type Typed } from "~/staff/drafts"

type Fields<Group> = { [Name in keyof Group]: Group[Name] extends boolean ? boolean : string }

/** The settings as fields hold them: a text, or a tick. */
export interface Values extends Fields<Omit<ShopSettings, SettingGroup>> {
  contacts: Fields<Contacts>
  assistants: Fields<AssistantRules>
  tracking_pages: Fields<TrackingPages>
  plans: Fields<PlanOffer>
  pages: Fields<ShopSettings["pages"]>
  promises: Fields<ShopSettings["promises"]>
  desk: Fields<Omit<DeskSettings, "replies">> & { replies: Record<ReplyKind, string> }
}

function fields<Group extends Record<keyof Group, string | number | boolean | null>>(
  group: Group,
): Fields<Group> {
  const entries = Object.entries(group).map(([name, value]) => [
    name,
    typeof value === "boolean" ? value : String((value as string | null) ?? ""),
  ])
  return Object.fromEntries(entries) as Fields<Group>
}

function idsOf(chat: LiveChat): string {
  return chat.provider === "crisp" ? chat.website_id : `${chat.property_id}/${chat.widget_id}`
}

export function valuesOf(settings: ShopSettings): Values {
  const {
    contacts,
    desk,
    assistants,
    plans,
    tracking_pages,
    pages,
    promises,
    delivery_charge,
    live_chat,
    ...others
  } = settings
  const { replies, ...deskOthers } = desk
  return {
    ...fields(others),
    // The demo's contacts aren't the owner's, who would only have to delete them before typing.
    contacts: fields({ ...contacts, ...demoContactsCleared(contacts) }),
    assistants: fields(assistants),
    plans: fields(plans),
    tracking_pages: fields(tracking_pages),
    pages: fields(pages),
    promises: fields(promises),
    desk: { ...fields(deskOthers), replies: { ...STANDARD_REPLIES, ...replies } },
    delivery_charge: String(delivery_charge),
    live_chat: live_chat ? idsOf(live_chat) : "",
  }
}

export function rewordedReplies({ desk }: Values): DeskSettings["replies"] {
  const wordings = REPLY_KINDS.map((kind) => [kind, desk.replies[kind].trim()] as const)
  return Object.fromEntries(
    wordings.filter(([kind, text]) => text && text !== STANDARD_REPLIES[kind]),
  )
}

/** The body of `POST /admin/shop` that makes these changes and no others. */
export function updateOf(changes: Typed, values: Values): SettingsUpdate {
  const update: SettingsUpdate = withTyped({}, changes)
  if (update.desk?.replies) update.desk.replies = rewordedReplies(values)
  if ("delivery_charge" in changes)
    set(update, "delivery_charge", parseRupees(values.delivery_charge))
  for (const path of Object.keys(changes).filter((each) =>
    /^(plans\.|assistants\.max)/.test(each),
  )) {
    const typed = String(changes[path]).replace("%", "").trim()
    // What is no number stays text, for the schema to name.
    set(update, path, typed ? (parseRupees(typed) ?? typed) : null)
  }
  return update
}
