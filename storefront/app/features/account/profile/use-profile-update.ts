import type { ProfileUpdate } from "#contract/account"
import { statusOf } from "~/lib/api"
import { showToast } from "~/ui/toast"
import { useAccountChange, type AccountChange } from "./use-account-change"

export function useProfileUpdate(success: string): AccountChange<ProfileUpdate> {
  return useAccountChange({
    path: "/store/account",
    request: (body: ProfileUpdate) => ({ method: "POST", body }),
    success,
    failure: (error) =>
      showToast({
        tone: "error",
        title: "Error updating profile",
        description: statusOf(error) === 400 ? error.message : "Could not update your profile",
      }),
  })
}
