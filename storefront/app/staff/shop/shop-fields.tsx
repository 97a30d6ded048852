import type { ReactNode } from "react"
import { useWatch } from "react-hook-form"
import { DEMO_CONTACTS } from "#contract/demo"
import { INFO_PAGES, INFO_TITLES, MAX_INFO_LENGTH } from "#contract/info-pages"
import { PROMISES, SETTING_LENGTHS } from "#contract/shop"
import { ShopLogo } from "~/entities/shop/logo"
import { useShop } from "~/entities/shop/shop"
import { useField } from "~/lib/form"
import { Picture } from "~/ui/picture"
import { CheckSetting, PictureField, TextSetting } from "./settings-form"
import type { Values } from "./settings-values"

const WIDE_RATIO = 2

function isWide(src: string): Promise<boolean> {
  const image = Object.assign(new Image(), { src })
  return image.decode().then(
    () => image.naturalWidth >= image.naturalHeight * WIDE_RATIO,
    () => false,
  )
}

export function IdentityFields(): ReactNode {
  const name = useWatch<Values, "name">({ name: "name" })
  const logo = useField("logo")
  const wide = useField<boolean>("logo_wide")

  async function change(address: string): Promise<void> {
    wide.onChange(Boolean(address) && (await isWide(address)))
    logo.onChange(address)
  }

  return (
    <>
      <TextSetting name="name" label="Shop name" maxLength={SETTING_LENGTHS.name} />
      <PictureField name="Logo" address={logo.value} onChange={change}>
        <div className="flex h-16 rounded-md border border-line px-4">
          <ShopLogo name={name} logo={logo.value} logo_wide={wide.value} />
        </div>
        <p className="mt-1.5 text-sm text-muted">
          A square logo stands beside the name, and a wide one in its place.
        </p>
      </PictureField>
    </>
  )
}

const PHONE = { type: "tel", dir: "ltr", placeholder: "0300 1234567" }
export const VERBATIM = { dir: "ltr", autoCapitalize: "none", spellCheck: false }

export const SOCIAL_APPS = [
  ["instagram", "Instagram"],
  ["tiktok", "TikTok"],
  ["facebook", "Facebook"],
] as const

export function ContactFields(): ReactNode {
  const demo = useShop().contacts.whatsapp === DEMO_CONTACTS.whatsapp
  const hint = `Orders are sent to this number.${demo ? " Saving it clears the demo's contacts." : ""}`
  return (
    <>
      <TextSetting name="contacts.whatsapp" label="WhatsApp number" hint={hint} {...PHONE} />
      <TextSetting name="contacts.phone" label="Number for calls" {...PHONE} />
      <TextSetting name="contacts.email" label="Email" inputMode="email" {...VERBATIM} />
    </>
  )
}

export function SocialFields(): ReactNode {
  return (
    <>
      <p className="text-sm text-muted">
        Type each account’s name, or paste its link. Shoppers can send orders by Instagram and
        TikTok too.
      </p>
      {SOCIAL_APPS.map(([name, label]) => (
        <TextSetting
          key={name}
          name={`contacts.${name}`}
          label={label}
          placeholder="@myshop"
          {...VERBATIM}
        />
      ))}
    </>
  )
}

export function PlaceFields(): ReactNode {
  const { address, opening_hours } = SETTING_LENGTHS
  return (
    <>
      <TextSetting name="contacts.address" label="Address" rows={2} maxLength={address} />
      <TextSetting
        name="map_url"
        label="Map link"
        hint="In Google Maps, open your shop, tap Share and copy the link."
        inputMode="url"
        {...VERBATIM}
      />
      <TextSetting
        name="opening_hours"
        label="Opening hours"
        placeholder="Mon to Sat, 11 am to 9 pm"
        maxLength={opening_hours}
      />
      <CheckSetting
        name="pickup"
        label="Offer pickup"
        hint="Shoppers can collect an order here, with no delivery charge."
      />
    </>
  )
}

export function LiveChatFields(): ReactNode {
  return (
    <TextSetting
      name="live_chat"
      label="Crisp or tawk.to code"
      hint="Paste the whole code that they give you for a website, or only its id. Empty it to turn the chat off. Reload a page to see the change."
      rows={4}
      {...VERBATIM}
    />
  )
}

const PROMISE_FIELDS = {
  warranty: {
    label: "Warranty",
    placeholder: "1 year official warranty",
    hint: "Not shown beside used items, or items with a warranty of their own.",
  },
  checking: { label: "Checking before paying", placeholder: "Open the parcel before you pay" },
  delivery: { label: "Delivery time", placeholder: "Delivered in 1 to 3 days" },
  returns: { label: "Returns", placeholder: "7-day returns" },
}

export function PromiseFields(): ReactNode {
  return (
    <>
      <p className="text-sm text-muted">
        A few words each, shown beside every price and at the checkout. Leave empty what you don’t
        promise.
      </p>
      {PROMISES.map((name) => (
        <TextSetting
          key={name}
          name={`promises.${name}`}

          {...PROMISE_FIELDS[name]}
        />
      ))}
    </>
  )
}

export function AboutFields(): ReactNode {
  const photo = useField("photo")
  return (
    <>
      <p className="text-sm text-muted">
        The page also shows your address, map link, hours and promises.
      </p>
      <PictureField name="Photo" address={photo.value} onChange={photo.onChange}>
        <Picture
          src={photo.value}
          alt="your shop"
          sizes="320px"
          className="aspect-[4/3] rounded-md bg-surface [&_img]:object-cover"
        />
      </PictureField>
      <TextSetting
        name="pages.about"
        label="About your shop"
        placeholder="Who you are, and since when"
        rows={5}
        maxLength={MAX_INFO_LENGTH}
      />
    </>
  )
}

const PROMPTS = {
  delivery: "Where you deliver, how long it takes, and who brings it",
  returns: "What can be returned, within how many days, and how",
  warranty: "What is covered, for how long, and where to claim",
}

export const TERMS_PAGES = INFO_PAGES.filter((page) => page !== "about")

export function PageFields(): ReactNode {
  return (
    <>
      <p className="text-sm text-muted">
        Each gets a link on every product and at the foot of the shop, once it has text.
      </p>
      {TERMS_PAGES.map((page) => (
        <TextSetting
          key={page}
          name={`pages.${page}`}
          label={INFO_TITLES[page]}
          placeholder={PROMPTS[page]}
          rows={5}
          maxLength={MAX_INFO_LENGTH}
        />
      ))}
    </>
  )
}
