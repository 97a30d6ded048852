import { INFO_PAGES, INFO_TITLES, MAX_INFO_LENGTH } from "#contract/info-pages"
import type { ReactNode } from "react"
import { TextSetting } from "../form/settings-form"

const PROMPTS = {
  delivery: "Where you deliver, how long it takes, and who brings it",
  returns: "What can be returned, within how many days, and how",
  warranty: "What is covered, for how long, and where to claim",
}

export function PageFields(): ReactNode {
  return (
    <>
      <p className="text-sm text-muted">
        Each gets a link on every product and at the foot of the shop, once it has text.
      </p>
      {INFO_PAGES.map((page) => (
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
