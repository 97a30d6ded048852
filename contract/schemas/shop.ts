import * as z from "zod"
import { USUAL_COURIERS } from "../couriers"
import { INFO_PAGES, MAX_INFO_LENGTH } from "../info-pages"
import { MAX_REPLY_LENGTH } from "../limits"
import { REPLY_KINDS } from "../order-replies"
import { MAX_PLAN_PARTS } from "../plans"
import { PROMISES, SETTING_LENGTHS, type LiveChat, type SettingsUpdate } from "../shop"
import { oneLine, visible } from "../text"
import { MAX_TEXT_LENGTH, type UrduTextInput } from "../urdu-texts"
import { phoneNumber } from "./customer"
import { emailAddress, rupees, text, wholeNumber } from "./fields"

const MAX_LINK_LENGTH = 2000

/** `null` or an empty field clears the setting. */
function clearable(schema: z.ZodType<string>): z.ZodType<string | null> {
  return z.preprocess(
    (given) => (typeof given === "string" && !visible(given) ? null : given),
    schema.nullable(),
  )
}

export function shownName(maxLength: number, whenEmpty: string): z.ZodType<string> {
  return text(maxLength).refine(visible, whenEmpty)
}

/** Takes `name`, `@name`, or the link to the account that the app's Share button gives. */
function accountOn(host: string): z.ZodType<string> {
  // Other subdomains, such as vm.tiktok.com, hold short links that don't name the account.
  const site = `(?:https?://)?(?:(?:www|m|web)\\.)?${host}\\.com`
  // Facebook's app gives a page as share/CODE, which only Facebook can turn into its name.
  const shared = host === "facebook" ? "(?:share/)?" : ""
  const link = new RegExp(
    `^${site}/(?:profile\\.php\\?id=)?(${shared}[@\\w.-]+)/?(?:[?&#].*)?$`,
    "i",
  )
  return text(300)
    .overwrite((typed) => visible(typed).replace(link, "$1").replace(/^@/, ""))
    .regex(
      new RegExp(`^(?!.*\\.php$)${shared}\\w[\\w.-]{0,79}$`),
      "Type the account's name, like @myshop, or paste the link to its profile.",
    )
}

/** A maps app shares a place as its name and then the link. */
const httpsLink = text(MAX_LINK_LENGTH)
  .overwrite(visible)
  .overwrite((typed) => /https:\/\/\S+/i.exec(typed)?.[0] ?? typed)
  .overwrite((typed) => typed.replace(/^[\w-]+(\.[\w-]+)+\//, "https://$&"))
  .pipe(z.url({ protocol: /^https$/, error: "Paste a link that starts with https://." }))

export const logoAddress = clearable(
  text(MAX_LINK_LENGTH).refine(
    (address) => /^(\/static\/|https?:\/\/[^/])\S+$/.test(address),
    "Must be the address of an uploaded picture, or of one on the web.",
  ),
)

const CRISP_ID = /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/i
const TAWK_IDS = /(?:^|tawk\.to\/(?:chat\/)?)([\da-f]{24})\/(\w+)/i

/** Only the ids are kept of an embed snippet: none of its code ever runs. */
function readPasted(pasted: string): LiveChat | string {
  const [, property_id, widget_id] = TAWK_IDS.exec(pasted) ?? []
  if (property_id && widget_id) return { provider: "tawk", property_id, widget_id }
  const [website_id] = CRISP_ID.exec(pasted) ?? []
  const isCrisp = website_id === pasted || /crisp/i.test(pasted)
  return website_id && isCrisp ? { provider: "crisp", website_id } : pasted
}

const widgetId = z.string().regex(/^[\w-]{1,64}$/, "Must be the id from the chat service.")

const liveChat = z.preprocess(
  (given) => (typeof given === "string" ? readPasted(visible(given)) || null : given),
  z
    .discriminatedUnion(
      "provider",
      [
        z.strictObject({ provider: z.literal("crisp"), website_id: widgetId }),
        z.strictObject({ provider: z.literal("tawk"), property_id: widgetId, widget_id: widgetId }),
      ],
      "Paste the code that Crisp or tawk.to gives you, or tawk.to's Direct Chat Link.",
    )
    .nullable(),
)

const email = clearable(z.string("Must be text.").overwrite(visible).pipe(emailAddress))
const longText = clearable(text(SETTING_LENGTHS.terms))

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
  payment_instructions: longText,
  order_mail: email,
  cancel_unconfirmed: z.boolean(),
  replies: z.partialRecord(
    z.enum(REPLY_KINDS),
    text(MAX_REPLY_LENGTH).min(1, "Must not be empty."),
  ),
})

export const settingsSchema = z
  .strictObject({
    name: shownName(SETTING_LENGTHS.name, "The shop needs a name."),
    logo: logoAddress,
    photo: logoAddress,
    logo_wide: z.boolean(),
    contacts: contacts.partial(),
    desk: desk.partial(),
    assistants: z
      .strictObject({
        max_discount: wholeNumber(0, 100).nullable(),
        refunds: z.boolean(),
        exports: z.boolean(),
      })
      .partial(),
    tracking_pages: z.partialRecord(z.enum(USUAL_COURIERS), clearable(httpsLink)),
    pages: z.partialRecord(z.enum(INFO_PAGES), clearable(text(MAX_INFO_LENGTH))),
    promises: z.partialRecord(
      z.enum(PROMISES),
      clearable(text(SETTING_LENGTHS.promise).overwrite(oneLine)),
    ),
    plans: z
      .strictObject({
        months: wholeNumber(1, MAX_PLAN_PARTS - 1).nullable(),
        advance_percent: wholeNumber(0, 90),
        fee_percent: wholeNumber(0, 100),
        min_price: rupees,
      })
      .partial(),
    delivery_charge: rupees,
    delivery_terms: longText,
    payment_terms: longText,
    pickup: z.boolean(),
    opening_hours: clearable(text(SETTING_LENGTHS.opening_hours)),
    map_url: clearable(httpsLink),
    live_chat: liveChat,
    price_history: z.boolean(),
    urdu: z.boolean(),
    cart_checkout: z.boolean(),
  })
  .partial() satisfies z.ZodType<SettingsUpdate>

export const urduTextSchema = z.strictObject({
  original: text(MAX_TEXT_LENGTH).min(1, "Must not be empty."),
  urdu: clearable(text(MAX_TEXT_LENGTH)),
}) satisfies z.ZodType<UrduTextInput>
