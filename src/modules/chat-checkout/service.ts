import { MedusaService } from "@medusajs/framework/utils"
import { CartOnlyPromotion } from "./models/cart-only-promotion"
import { DeskNote } from "./models/desk-note"
import { OrderExtension } from "./models/order-extension"

export class ChatCheckoutService extends MedusaService({
  OrderExtension,
  DeskNote,
  CartOnlyPromotion,
}) {}
