import { MedusaService } from "@medusajs/framework/utils"
import { ChatTicket } from "./models/chat-ticket"

export class ChatCheckoutService extends MedusaService({ ChatTicket }) {}
