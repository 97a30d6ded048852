import { useMutation } from "@tanstack/react-query"
import { BellRing } from "lucide-react"
import { useEffect, type ReactNode } from "react"
import type { NewPushSubscription } from "#contract/push"
import { useSessionApi } from "~/entities/session/api"
import { refusal, retryingApi, type Api } from "~/lib/api"
import { storedValue, useStoredValue } from "~/lib/stored-value"
import { Button } from "~/ui/button"
import { CheckField } from "~/ui/choices"
import { Notice } from "~/ui/notice"
import { Panel } from "~/ui/panel"
import { showFailure, showToast } from "~/ui/toast"
import workerAddress from "./service-worker?worker&url"

// The staff's pages as an app on the home screen, with an alert for each new order.

/** Like all that a browser stores, it goes when its person signs out. */
const wantsAlerts = storedValue<boolean | null>({
  key: "gadgethub.alerts",
  empty: null,
  encode: (wanted) => wanted,
  decode: (stored) => stored === true,
})

let installPrompt: (Event & { prompt: () => Promise<unknown> }) | undefined
if (!import.meta.env.SSR) {
  addEventListener(
    "beforeinstallprompt",
    (event) => void (installPrompt = event as typeof installPrompt),
  )
}

/** Not on plain http, and on an iPhone only from the home screen. */
const canPush = (): boolean =>
  "serviceWorker" in navigator && "PushManager" in window && "Notification" in window

async function subscribe(api: Api): Promise<void> {
  const [{ pushManager }, { public_key }] = await Promise.all([
    navigator.serviceWorker.ready,
    api("GET /admin/push-subscriptions"),
  ])
  const options = { userVisibleOnly: true, applicationServerKey: public_key }
  // One that was made for another shop's key, as before a move, stands in the way.
  const subscription = await pushManager.subscribe(options).catch(async () => {
    await (await pushManager.getSubscription())?.unsubscribe()
    return pushManager.subscribe(options)
  })
  await api("POST /admin/push-subscriptions", {
    body: subscription.toJSON() as unknown as NewPushSubscription,
  })
}

/** Alerts end with their session, so each start of the app asks for them again. */
export function useStaffApp(): void {
  useEffect(() => {
    if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return
    navigator.serviceWorker.register(workerAddress, { scope: "/staff" }).catch(() => {})
    if (canPush() && wantsAlerts.get() && Notification.permission === "granted")
      subscribe(retryingApi).catch(() => {})
  }, [])
}

function useAlerts(): {
  isOn: boolean
  isUndecided: boolean
  busy: boolean
  turn: (on: boolean) => void
} {
  const api = useSessionApi()
  const wanted = useStoredValue(wantsAlerts)
  const { mutate, isPending } = useMutation({
    async mutationFn(on: boolean) {
      if (!on) await api("DELETE /admin/push-subscriptions")
      else if ((await Notification.requestPermission()) === "granted") await subscribe(api)
      else
        throw refusal(400, {
          message: "Allow notifications for this site in the browser's settings, and try again.",
        })
      wantsAlerts.set(on)
      showToast({ title: on ? "Alerts are on" : "Alerts are off" })
    },
    onError: (error) =>
      showFailure(
        "Alerts are as they were",
        error instanceof DOMException
          ? refusal(400, { message: `This browser refused: ${error.message}` })
          : error,
      ),
  })
  const isAllowed = canPush() && Notification.permission === "granted"
  return {
    isOn: wanted === true && isAllowed,
    isUndecided: canPush() && wanted !== undefined && wanted !== false && !(wanted && isAllowed),
    busy: isPending,
    turn: mutate,
  }
}

/** On Today, until it has been answered. */
export function AlertsOffer(): ReactNode {
  const { isUndecided, busy, turn } = useAlerts()
  if (!isUndecided) return null
  return (
    <Notice tone="info" icon={BellRing} title="Hear of each new order, even with this closed">
      <div className="flex gap-2 pt-1">
        <Button disabled={busy} onClick={() => turn(true)}>
          Turn On Alerts
        </Button>
        <Button variant="ghost" size="compact" onClick={() => wantsAlerts.set(false)}>
          Not Now
        </Button>
      </div>
    </Notice>
  )
}

export function AppPanel(): ReactNode {
  const { isOn, busy, turn } = useAlerts()
  const isInstalled = matchMedia("(display-mode: standalone)").matches
  return (
    <Panel title="On this device" className="mt-4">
      <div className="-mt-3 space-y-3 text-sm">
        {canPush() ? (
          <CheckField
            label="Alert me of new orders"
            hint="They stop when you sign out."
            checked={isOn}
            onCheck={(on) => busy || turn(on)}
          />
        ) : (
          <p className="pt-2 text-muted">
            {isSecureContext
              ? "This browser can't show alerts. On an iPhone, add this page to the Home Screen and open it there."
              : "Alerts need the shop at an address that starts with https://."}
          </p>
        )}
        {!isInstalled &&
          (installPrompt ? (
            <Button variant="soft" onClick={() => void installPrompt?.prompt().catch(() => {})}>
              Add to Home Screen
            </Button>
          ) : (
            <p className="text-muted">
              To open this like an app, choose Add to Home Screen in the browser’s menu, or under
              Share on an iPhone.
            </p>
          ))}
      </div>
    </Panel>
  )
}
