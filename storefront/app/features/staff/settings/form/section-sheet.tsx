import type { ShopSettings } from "#contract/shop"
import { useQueryClient } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { showFailure } from "~/ui/failure-toast"
import { showToast } from "~/ui/toast"
import { refreshShop } from "../../refresh-shop"
import { SETTINGS_KEY, SETTINGS_PATH } from "../use-settings"
import { DraftSheet } from "./draft-sheet"
import { mistakesIn, type Mistakes } from "./mistakes"
import { SettingsFormContext } from "./settings-form"
import type { SettingsDraft } from "./use-settings-draft"
import { updateOf, type Values } from "./values"

interface SectionSheetProps {
  title: string
  draft: SettingsDraft<Values>
  onClose: () => void
  children: ReactNode
}

export function SectionSheet({ title, draft, onClose, children }: SectionSheetProps): ReactNode {
  const { values, changes, changed, discard } = draft
  const client = useQueryClient()
  const [mistakes, setMistakes] = useState<Mistakes>({})

  const save = useSessionMutation({
    send: (api) =>
      api<{ shop: ShopSettings }>(SETTINGS_PATH, {
        method: "POST",
        body: updateOf(changes, values),
      }),
    failure(error) {
      const found = mistakesIn(error.message)
      setMistakes(found)
      if (!Object.keys(found).some((name) => name in values)) showFailure("Not saved", error)
    },
    async onSuccess(answer) {
      client.setQueryData(SETTINGS_KEY, answer)
      await refreshShop(client)
      discard()
      onClose()
      showToast({ title: "Saved", description: title })
    },
  })

  function change(more: Partial<Values>): void {
    draft.change(more)
    setMistakes((all) =>
      Object.fromEntries(Object.entries(all).filter(([name]) => !(name in more))),
    )
  }

  return (
    <DraftSheet
      title={title}
      changed={changed}
      busy={save.isPending}
      onSave={changed ? save.mutate : onClose}
      onDiscard={discard}
      onClose={onClose}
    >
      <SettingsFormContext value={{ values, mistakes, change }}>{children}</SettingsFormContext>
    </DraftSheet>
  )
}
