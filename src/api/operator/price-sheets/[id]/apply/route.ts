export { POST } from "../../../../admin/price-sheets/[id]/apply/route"
