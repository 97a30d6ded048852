import { SETTING_LENGTHS } from "#contract/shop"
import type { ReactNode } from "react"
import { LogoFace } from "~/features/shell/logo"
import { LogoField } from "../form/logo-field"
import { TextSetting, useSettingsForm } from "../form/settings-form"

const WIDE_RATIO = 2

function isWide(src: string): Promise<boolean> {
  const image = Object.assign(new Image(), { src })
  return image.decode().then(
    () => image.naturalWidth >= image.naturalHeight * WIDE_RATIO,
    () => false,
  )
}

export function IdentityFields(): ReactNode {
  const { values, change } = useSettingsForm()
  return (
    <>
      <TextSetting name="name" label="Shop name" maxLength={SETTING_LENGTHS.name} />
      <LogoField
        logo={values.logo}
        onLogo={async (logo) => change({ logo, logo_wide: Boolean(logo) && (await isWide(logo)) })}
      >
        <div className="flex h-16 rounded-md border border-line px-4">
          <LogoFace {...values} />
        </div>
        <p className="mt-1.5 text-sm text-muted">
          A square logo stands beside the name, and a wide one in its place.
        </p>
      </LogoField>
    </>
  )
}
