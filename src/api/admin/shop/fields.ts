import { z } from "@medusajs/framework/zod"
import { visible } from "#contract/text"
import { text } from "../../fields"

const MAX_LINK_LENGTH = 2000

/** `null` or an empty field clears the setting. */
export function clearable(schema: z.ZodType<string>): z.ZodType<string | null> {
  return z.preprocess(
    (given) => (typeof given === "string" && !visible(given) ? null : given),
    schema.nullable(),
  )
}

export function shownName(maxLength: number, whenEmpty: string): z.ZodType<string> {
  return text(maxLength).refine(visible, whenEmpty)
}

/** Takes `name`, `@name`, or the link to the account that the app's Share button gives. */
export function accountOn(host: string): z.ZodType<string> {
  // Other subdomains, such as vm.tiktok.com, hold short links that don't name the account.
  const site = `(?:https?://)?(?:(?:www|m|web)\\.)?${host}\\.com`
  const link = new RegExp(`^${site}/(?:profile\\.php\\?id=)?([@\\w.-]+)/?(?:[?&#].*)?$`, "i")
  return text(300)
    .overwrite((typed) => visible(typed).replace(link, "$1").replace(/^@/, ""))
    .regex(
      /^(?!.*\.php$)\w[\w.-]{0,79}$/,
      "Type the account's name, like @myshop, or paste the link to its profile.",
    )
}

/** A maps app shares a place as its name and then the link. */
export const mapLink = text(MAX_LINK_LENGTH)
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
