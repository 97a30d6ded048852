export { POST } from "../../admin/price-sheets/route"
