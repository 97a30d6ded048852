import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { MAX_REPLY_LENGTH } from "#contract/limits"
import { ORDER_STATUSES } from "#contract/order"
import type { SettingsUpdate } from "../../../modules/shop-settings/settings"
import { emailAddress, phoneNumber, rupees, text, validBody } from "../../validation"

/** `null` or an empty field clears the setting. */
function clearable(schema: z.ZodType<string>): z.ZodType<string | null> {
  return z.preprocess(
    (given) => (typeof given === "string" ? given.trim() || null : given),
    schema.nullable(),
  )
}

/** Takes `name`, `@name`, or the link that the app's Share button gives. */
function accountOn(host: string): z.ZodType<string> {
  const link = new RegExp(`^(https?://)?(\\w+\\.)?${host}\\.com/(@?[\\w.]+)/?([?#].*)?$`, "i")
  return text(300)
    .overwrite((typed) => typed.replace(link, "$3").replace(/^@/, ""))
    .regex(
      /^(?!.*\.php$)\w[\w.]{0,49}$/,
      "Must be an account's name: letters, digits, dots and underscores.",
    )
}

const contacts = z.strictObject({
  whatsapp: clearable(phoneNumber),
  phone: clearable(phoneNumber),
  instagram: clearable(accountOn("instagram")),
  tiktok: clearable(accountOn("tiktok")),
  facebook: clearable(accountOn("facebook")),
  email: clearable(z.email("Must be an e-mail address.").max(254)),
  address: clearable(text(300)),
})

const widgetId = z.string().regex(/^[\w-]{1,64}$/, "Must be the id from the chat service.")

const liveChat = z.discriminatedUnion("provider", [
  z.strictObject({ provider: z.literal("crisp"), website_id: widgetId }),
  z.strictObject({ provider: z.literal("tawk"), property_id: widgetId, widget_id: widgetId }),
])

const desk = z.strictObject({
  payment_instructions: clearable(text(1000)),
  order_mail: clearable(emailAddress),
  cancel_unconfirmed: z.boolean(),
  replies: z.partialRecord(
    z.enum(ORDER_STATUSES),
    text(MAX_REPLY_LENGTH).min(1, "Must not be empty."),
  ),
})

const settingsUpdate = z
  .strictObject({
    name: text(60).min(1, "The shop needs a name."),
    logo: clearable(text(2000)),
    contacts: contacts.partial(),
    desk: desk.partial(),
    delivery_charge: rupees,
    delivery_terms: clearable(text(1000)),
    payment_terms: clearable(text(1000)),
    pickup: z.boolean(),
    opening_hours: clearable(text(200)),
    map_url: clearable(z.url({ protocol: /^https$/, error: "Must be an https link." }).max(2000)),
    live_chat: liveChat.nullable(),
    cart_checkout: z.boolean(),
  })
  .partial() satisfies z.ZodType<SettingsUpdate>

export const shopMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/shop", methods: ["POST"], middlewares: [validBody(settingsUpdate)] },
]
