// Replaces only this one of Medusa's handlers, which would remove the last owner too.
export { DELETE } from "../../team/[id]/route"
