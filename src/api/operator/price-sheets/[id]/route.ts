export { GET } from "../../../admin/price-sheets/[id]/route"
