import { defineMiddlewares } from "@medusajs/framework/http"
import { apiKeyMiddlewares } from "./admin/api-keys/guards"
import { shopMiddlewares } from "./admin/shop/validators"
import { fileMiddlewares } from "./files"
import { operatorMiddlewares } from "./operator/guards"
import { cartMiddlewares } from "./store/carts/guards"
import { catalogMiddlewares } from "./store/catalog/validators"
import { checkoutMiddlewares } from "./store/chat-checkout/validators"
import { orderMiddlewares } from "./store/orders/guards"

export default defineMiddlewares({
  routes: [
    ...apiKeyMiddlewares,
    ...cartMiddlewares,
    ...catalogMiddlewares,
    ...checkoutMiddlewares,
    ...fileMiddlewares,
    ...operatorMiddlewares,
    ...orderMiddlewares,
    ...shopMiddlewares,
  ],
})
