import { ArrowDown, Copy } from "lucide-react"
import type { MouseEvent, ReactNode, SubmitEvent } from "react"
import { localePath, t } from "#contract/language"
import { orderLinks, orderMessage } from "#contract/order-message"
import {
  ChatAppLabel,
  chatApps,
  chatButtonClass,
  chatTarget,
  copyOrder,
  MessageText,
  OtherContacts,
  type ChatApp,
} from "~/entities/order/chat"
import { ORDER_FIELD, SEND_PATH } from "~/entities/order/send-form"
import { fillForm, postToWhatsApp } from "~/entities/order/sending/use-sending"
import { useShop } from "~/entities/shop/shop"
import { copyText } from "~/lib/clipboard"
import { BrandIcon } from "~/ui/brand-icon"
import { Button, buttonClass } from "~/ui/button"
import { RecordingStatus } from "./notices"
import type { Checkout } from "./use-checkout"

interface SendProps {
  checkout: Checkout
  mayPress: () => boolean
}

function useChatApps({ summary }: Checkout): ChatApp[] {
  const { contacts } = useShop()
  return chatApps(contacts, orderLinks(contacts, summary))
}

/** For the bar at the bottom of a phone's screen. */
export function LeadAction(props: SendProps): ReactNode {
  const whatsapp = useChatApps(props.checkout).find(({ takesText }) => takesText)
  const className = buttonClass({ className: "min-h-12 whitespace-nowrap" })
  // What sending does to an earlier order has to be read first.
  return whatsapp && !props.checkout.earlier ? (
    <ContactButton app={whatsapp} className={className} {...props}>
      <BrandIcon name={whatsapp.channel} />
      {t("Order on WhatsApp")}
    </ContactButton>
  ) : (
    <a href="#send" className={className}>
      {t("Continue")}
      <ArrowDown className="size-4" />
    </a>
  )
}

export function SendSteps(props: SendProps): ReactNode {
  const { checkout, mayPress } = props
  const apps = useChatApps(checkout)
  const whatsapp = apps.find(({ takesText }) => takesText)
  const others = apps.filter((app) => app !== whatsapp)
  const message = orderMessage(checkout.summary)
  const isRecorded = checkout.stage.name === "recorded"

  function copy(): void {
    if (mayPress()) void copyOrder(checkout.press("copy").message)
  }

  const buttonFor = (app: ChatApp): ReactNode => (
    <ContactButton key={app.channel} app={app} className={chatButtonClass(app)} {...props}>
      <ChatAppLabel app={app} />
    </ContactButton>
  )

  return (
    <>
      <RecordingStatus checkout={checkout} />
      {whatsapp && (
        <>
          {buttonFor(whatsapp)}
          <p className="mt-2 text-center text-sm text-muted">
            {t("The message is ready. Just press Send.")}
          </p>
          <p className="my-5 border-t border-line pt-5 text-sm font-medium text-muted">
            {t("Or send it another way")}
          </p>
        </>
      )}
      <ol className="space-y-5">
        <Step number={1} title={t("Copy your order")}>
          <Button variant="secondary" className="w-full" onClick={copy}>
            <Copy className="size-4" />
            {t("Copy Order")}
          </Button>
        </Step>
        <Step number={2} title={t("Open a chat with us")}>
          {others.map(buttonFor)}
          {apps.length === 0 && <OtherContacts message={message} />}
        </Step>
        <Step number={3} title={t("Paste the message and send it")}>
          {(isRecorded || checkout.unreachable) && (
            <MessageText message={message} linked={isRecorded} apps={apps} />
          )}
        </Step>
        <Step
          number={4}
          title={t("Wait for our reply")}
          hint={t("Your order stands once we confirm it in the chat.")}
        />
      </ol>
    </>
  )
}

interface StepProps {
  number: number
  title: string
  hint?: string
  children?: ReactNode
}

function Step({ number, title, hint, children }: StepProps): ReactNode {
  return (
    <li>
      <div className="flex gap-3">
        <span
          aria-hidden
          className="grid size-6 shrink-0 place-items-center rounded-full bg-surface text-xs font-semibold"
        >
          {number}
        </span>
        <div>
          <h3 className="text-sm leading-6 font-semibold">{title}</h3>
          {hint && <p className="text-sm text-muted">{hint}</p>}
        </div>
      </div>
      {children && <div className="mt-2 space-y-2 empty:hidden">{children}</div>}
    </li>
  )
}

interface ContactButtonProps extends SendProps {
  app: ChatApp
  className: string
  children: ReactNode
}

/**
 * At first a form, whose post records the order and is redirected into the app: popup blockers let
 * that through, but not a window opened after an `await`. A plain link once no post is needed.
 */
function ContactButton({ app, checkout, mayPress, ...look }: ContactButtonProps): ReactNode {
  const target = chatTarget(app)

  function goOn(event: MouseEvent | SubmitEvent, form?: HTMLFormElement): void {
    if (!mayPress()) return event.preventDefault()
    if (form && app.takesText) {
      event.preventDefault()
      return void postToWhatsApp(form, checkout.press)
    }
    const press = checkout.press(app.channel)
    if (form) fillForm(form, press)
    if (app.takesText) return
    // A browser without tabs may leave this page before the shop has answered.
    if (typeof press.message !== "string") void copyText(orderMessage(checkout.summary))
    void copyOrder(press.message)
  }

  if (checkout.stage.name === "recorded" || checkout.unreachable) {
    return <a href={app.link} target={target} rel="noreferrer" onClick={goOn} {...look} />
  }
  return (
    <form
      method="post"
      action={localePath(SEND_PATH)}
      target={target}
      onSubmit={(event) => goOn(event, event.currentTarget)}
    >
      <input type="hidden" name={ORDER_FIELD} />
      <button {...look} />
    </form>
  )
}
