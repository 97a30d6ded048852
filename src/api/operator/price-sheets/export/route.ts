export { GET } from "../../../admin/price-sheets/export/route"
