export { DeleteAccountSheet } from "./delete-account-sheet"
export { PasswordSheet } from "./password-sheet"
