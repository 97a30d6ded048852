import { ModuleProvider, Modules } from "@medusajs/framework/utils"
import { MailProvider, openOutbox } from "./service"

export default ModuleProvider(Modules.NOTIFICATION, {
  services: [MailProvider],
  loaders: [openOutbox],
})
