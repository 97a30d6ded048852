import { ModuleProvider, Modules } from "@medusajs/framework/utils"
import { MailProvider } from "./service"

export { sendBySmtp } from "./service/smtp"

export default ModuleProvider(Modules.NOTIFICATION, {
  services: [MailProvider],
})
