/** The body of `POST /admin/push-subscriptions`, as the browser's `PushSubscription` gives it. */
export interface NewPushSubscription {
  endpoint: string
  keys: { p256dh: string; auth: string }
}

/** What a push holds. A locked phone shows it, so it says nothing of the customer. */
export interface PushMessage {
  title: string
  body: string
  /** The page that it opens. */
  path: string
}
