import { DEMO_CONTACTS } from "#contract/demo"
import { SETTING_LENGTHS } from "#contract/shop"
import type { ReactNode } from "react"
import { useShop } from "~/features/shop/use-shop"
import { CheckSetting, TextSetting } from "../form/settings-form"

const PHONE = { type: "tel", dir: "ltr", placeholder: "0300 1234567" }
export const VERBATIM = { dir: "ltr", autoCapitalize: "none", spellCheck: false }

export const SOCIAL_APPS = [
  ["contacts.instagram", "Instagram"],
  ["contacts.tiktok", "TikTok"],
  ["contacts.facebook", "Facebook"],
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
        <TextSetting key={name} name={name} label={label} placeholder="@myshop" {...VERBATIM} />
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
