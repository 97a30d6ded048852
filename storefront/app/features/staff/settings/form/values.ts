import { demoContactsCleared } from "#contract/demo"
import { parseRupees } from "#contract/money"
import { REPLY_KINDS, STANDARD_REPLIES, type ReplyKind } from "#contract/order-replies"
import type { Contacts, DeskSettings, LiveChat, ShopSettings } from "#contract/shop"

type Fields<Group, Prefix extends string = ""> = {
  [Name in keyof Group & string as `${Prefix}${Name}`]: Group[Name] extends boolean
    ? boolean
    : string
}

/** The settings as fields hold them, under the names that the server's refusals use. */
export type Values = Fields<Omit<ShopSettings, "contacts" | "desk" | "pages">> &
  Fields<ShopSettings["pages"], "pages."> &
  Fields<Contacts, "contacts."> &
  Fields<Omit<DeskSettings, "replies">, "desk."> &
  Fields<Record<ReplyKind, string>, "desk.replies.">

/** The names of the fields that hold this type. */
export type NameOf<Type> = {
  [Name in keyof Values]: Values[Name] extends Type ? Name : never
}[keyof Values]

function fields<Group extends Record<keyof Group, string | boolean | null>, Prefix extends string>(
  prefix: Prefix,
  group: Group,
): Fields<Group, Prefix> {
  const entries = Object.entries(group).map(([name, value]) => [prefix + name, value ?? ""])
  return Object.fromEntries(entries) as Fields<Group, Prefix>
}

function idsOf(chat: LiveChat): string {
  return chat.provider === "crisp" ? chat.website_id : `${chat.property_id}/${chat.widget_id}`
}

export function valuesOf(settings: ShopSettings): Values {
  const { contacts, desk, pages, delivery_charge, live_chat, ...others } = settings
  const { replies, ...deskOthers } = desk
  return {
    ...fields("", others),
    // The demo's contacts aren't the owner's, who would only have to delete them before typing.
    ...fields("contacts.", { ...contacts, ...demoContactsCleared(contacts) }),
    ...fields("pages.", pages),
    ...fields("desk.", deskOthers),
    ...fields("desk.replies.", { ...STANDARD_REPLIES, ...replies }),
    delivery_charge: String(delivery_charge),
    live_chat: live_chat ? idsOf(live_chat) : "",
  }
}

export function rewordedReplies(values: Values): DeskSettings["replies"] {
  const wordings = REPLY_KINDS.map((s) => [s, values[`desk.replies.${s}`].trim()] as const)
  return Object.fromEntries(wordings.filter(([s, text]) => text && text !== STANDARD_REPLIES[s]))
}

/** The body of `POST /admin/shop` that makes these changes and no others. */
export function updateOf(changes: Partial<Values>, values: Values): Record<string, unknown> {
  const update: Record<string, unknown> = {}
  for (const [path, value] of Object.entries(changes)) {
    const [group = "", name] = path.split(".")
    const sent = name === "replies" ? rewordedReplies(values) : value
    update[group] = name ? { ...(update[group] as object | undefined), [name]: sent } : sent
  }
  if ("delivery_charge" in changes) update.delivery_charge = parseRupees(values.delivery_charge)
  return update
}
