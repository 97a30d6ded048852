import {
  AtSign,
  BellRing,
  CalendarClock,
  Camera,
  FileText,
  Languages,
  MapPin,
  MessageCircle,
  MessageSquareText,
  MessagesSquare,
  Plug,
  ShieldCheck,
  Store,
  TrendingDown,
  Truck,
  UsersRound,
  Wallet,
  type LucideIcon,
} from "lucide-react"
import type { ComponentType } from "react"
import { USUAL_COURIERS } from "#contract/couriers"
import { INFO_TITLES } from "#contract/info-pages"
import { UNCONFIRMED_DAYS } from "#contract/limits"
import { formatRupees } from "#contract/money"
import { REPLY_KINDS } from "#contract/order-replies"
import { PROMISES } from "#contract/shop"
import {
  AssistantFields,
  CartCheckoutFields,
  CourierFields,
  DeliveryFields,
  NewOrderFields,
  PaymentFields,
  PlanFields,
  PriceHistoryFields,
  ReplyFields,
  UrduFields,
} from "./order-fields"
import { rewordedReplies, type Values } from "./settings-values"
import {
  AboutFields,
  ContactFields,
  IdentityFields,
  LiveChatFields,
  PageFields,
  PlaceFields,
  PromiseFields,
  SOCIAL_APPS,
  SocialFields,
  TERMS_PAGES,
} from "./shop-fields"

export interface Section {
  title: string
  icon: LucideIcon
  Fields: ComponentType
  /** The facts that its row shows. Empty ones are left out. */
  summary: (saved: Values) => (string | false)[]
}

export const SECTIONS = {
  identity: {
    title: "Name and logo",
    icon: Store,
    Fields: IdentityFields,
    summary: ({ name, logo }) => [name, logo ? "Your logo" : "No logo"],
  },
  contacts: {
    title: "Contacts",
    icon: MessageCircle,
    Fields: ContactFields,
    summary: (saved) => [
      saved.contacts.whatsapp || "No WhatsApp number",
      saved.contacts.phone,
      saved.contacts.email,
    ],
  },
  social: {
    title: "Social links",
    icon: AtSign,
    Fields: SocialFields,
    summary: (saved) => SOCIAL_APPS.map(([name, app]) => saved.contacts[name] && app),
  },
  place: {
    title: "Address, hours and pickup",
    icon: MapPin,
    Fields: PlaceFields,
    summary: (saved) => [saved.pickup && "Pickup", saved.contacts.address, saved.opening_hours],
  },
  promises: {
    title: "Promises",
    icon: ShieldCheck,
    Fields: PromiseFields,
    summary: (saved) => PROMISES.map((name) => saved.promises[name]),
  },
  about: {
    title: "About page",
    icon: Camera,
    Fields: AboutFields,
    summary: ({ photo, pages }) => [photo && "Your photo", pages.about],
  },
  chat: {
    title: "Live chat",
    icon: MessagesSquare,
    Fields: LiveChatFields,
    summary: ({ live_chat }) => [live_chat ? "On" : "Off"],
  },
  delivery: {
    title: "Delivery and terms",
    icon: Truck,
    Fields: DeliveryFields,
    summary: ({ delivery_charge, delivery_terms, payment_terms }) => [
      delivery_charge === "0" ? "Free delivery" : formatRupees(Number(delivery_charge)),
      delivery_terms,
      payment_terms,
    ],
  },
  pages: {
    title: "Information pages",
    icon: FileText,
    Fields: PageFields,
    summary: (saved) => TERMS_PAGES.map((page) => saved.pages[page] && INFO_TITLES[page]),
  },
  payment: {
    title: "Payment instructions",
    icon: Wallet,
    Fields: PaymentFields,
    summary: (saved) => [saved.desk.payment_instructions],
  },
  orders: {
    title: "New orders",
    icon: BellRing,
    Fields: NewOrderFields,
    summary: (saved) => [
      saved.desk.order_mail || "No mail",
      saved.desk.cancel_unconfirmed ? `Cancelled after ${UNCONFIRMED_DAYS} days` : "Kept open",
    ],
  },
  replies: {
    title: "WhatsApp replies",
    icon: MessageSquareText,
    Fields: ReplyFields,
    summary(saved) {
      const { length } = Object.keys(rewordedReplies(saved))
      return [length ? `${length} of ${REPLY_KINDS.length} in your wording` : "Standard wording"]
    },
  },
  plans: {
    title: "Paying in parts",
    icon: CalendarClock,
    Fields: PlanFields,
    summary: ({ plans }) => [
      plans.months
        ? `${plans.months} months, ${plans.advance_percent}% advance`
        : "Not on product pages",
    ],
  },
  couriers: {
    title: "Tracking links",
    icon: Truck,
    Fields: CourierFields,
    summary({ tracking_pages }) {
      const own = USUAL_COURIERS.filter((name) => tracking_pages[name])
      return [own.length > 0 ? `Your own for ${own.join(", ")}` : "Standard addresses"]
    },
  },
  assistants: {
    title: "Assistants’ limits",
    icon: UsersRound,
    Fields: AssistantFields,
    summary: ({ assistants: { max_discount, refunds, exports } }) => [
      max_discount ? `At most ${max_discount}% off` : "Any discount",
      !refunds && "No refunds",
      !exports && "No exports",
    ],
  },
  urdu: {
    title: "Urdu",
    icon: Languages,
    Fields: UrduFields,
    summary: ({ urdu }) => [urdu ? "Shoppers can choose it" : "Off"],
  },
  history: {
    title: "Price history",
    icon: TrendingDown,
    Fields: PriceHistoryFields,
    summary: ({ price_history }) => [price_history ? "Shown to shoppers" : "Only for staff"],
  },
  cart: {
    title: "Checkout for integrators",
    icon: Plug,
    Fields: CartCheckoutFields,
    summary: ({ cart_checkout }) => [cart_checkout ? "On" : "Off"],
  },
} satisfies Record<string, Section>
