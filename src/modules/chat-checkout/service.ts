import { MedusaService } from "@medusajs/framework/utils"
import { ChatTicket } from "./models/chat-ticket"
import { DeskNote } from "./models/desk-note"

export class ChatCheckoutService extends MedusaService({ ChatTicket, DeskNote }) {}
