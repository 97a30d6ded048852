import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { INFO_PAGES, MAX_INFO_LENGTH } from "#contract/info-pages"
import { MAX_REPLY_LENGTH } from "#contract/limits"
import { REPLY_KINDS } from "#contract/order-replies"
import { SETTING_LENGTHS } from "#contract/shop"
import { visible } from "#contract/text"
import type { SettingsUpdate } from "../../../modules/shop-settings/settings"
import { emailAddress, phoneNumber, rupees, text } from "../../fields"
import { on } from "../../on"
import { validBody } from "../../validation"
import { accountOn, clearable, logoAddress, mapLink, shownName } from "./fields"
import { liveChat } from "./live-chat"

const email = clearable(z.string("Must be text.").overwrite(visible).pipe(emailAddress))
const terms = clearable(text(SETTING_LENGTHS.terms))

const contacts = z.strictObject({
  whatsapp: clearable(phoneNumber),
  phone: clearable(phoneNumber),
  instagram: clearable(accountOn("instagram")),
  tiktok: clearable(accountOn("tiktok")),
  facebook: clearable(accountOn("facebook")),
  email,
  address: clearable(text(SETTING_LENGTHS.address)),
})

const desk = z.strictObject({
  payment_instructions: terms,
  order_mail: email,
  cancel_unconfirmed: z.boolean(),
  replies: z.partialRecord(
    z.enum(REPLY_KINDS),
    text(MAX_REPLY_LENGTH).min(1, "Must not be empty."),
  ),
})

const settingsUpdate = z
  .strictObject({
    name: shownName(SETTING_LENGTHS.name, "The shop needs a name."),
    logo: logoAddress,
    logo_wide: z.boolean(),
    contacts: contacts.partial(),
    desk: desk.partial(),
    pages: z.partialRecord(z.enum(INFO_PAGES), clearable(text(MAX_INFO_LENGTH))),
    delivery_charge: rupees,
    delivery_terms: terms,
    payment_terms: terms,
    pickup: z.boolean(),
    opening_hours: clearable(text(SETTING_LENGTHS.opening_hours)),
    map_url: clearable(mapLink),
    live_chat: liveChat,
    price_history: z.boolean(),
    cart_checkout: z.boolean(),
  })
  .partial() satisfies z.ZodType<SettingsUpdate>

export const shopMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/shop", validBody(settingsUpdate)),
]
