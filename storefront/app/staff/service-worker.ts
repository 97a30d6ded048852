import type { PushMessage } from "#contract/push"

// Shows pushes, and stands in for a page that can't be reached. It stores nothing.

interface WorkerEvent extends Event {
  waitUntil: (work: Promise<unknown>) => void
  respondWith: (answer: Promise<Response>) => void
  request: Request
  data: { json: () => PushMessage }
  notification: Notification
}

/** As much of a service worker's scope as is used. Its own types can't stand beside the DOM's. */
declare const self: {
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void
  skipWaiting: () => Promise<void>
  registration: ServiceWorkerRegistration
  clients: { claim: () => Promise<void>; openWindow: (url: string) => Promise<unknown> }
}

const OFFLINE_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>You're offline</title>
<main style="max-width:20rem;margin:25vh auto;font:16px/1.5 system-ui;text-align:center;color:#18181b">
<h1 style="font-size:1.25rem">You're offline</h1>
<p>What you typed is kept. This page opens by itself when you are back.</p>
<button onclick="location.reload()" style="padding:12px 24px;border:0;border-radius:24px;background:#0b57d0;color:#fff;font:inherit">Try Again</button>
</main><script>setInterval(() => fetch("/health").then(() => location.reload(), () => {}), 2000)</script>`

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()))
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()))

self.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return
  const offline = { status: 503, headers: { "content-type": "text/html" } }
  event.respondWith(fetch(event.request).catch(() => new Response(OFFLINE_PAGE, offline)))
})

self.addEventListener("push", (event) => {
  const { title, body, path } = event.data.json()
  // By its tag, a push that is sent twice shows once.
  event.waitUntil(
    self.registration.showNotification(title, { body, tag: path, data: path, icon: "/icon.png" }),
  )
})

self.addEventListener("notificationclick", (event) => {
  event.notification.close()
  event.waitUntil(self.clients.openWindow(event.notification.data as string))
})
