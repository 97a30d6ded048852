import type { StaffRole } from "#contract/account"

export const ROLES: Record<StaffRole, { label: string; powers: string }> = {
  owner: { label: "Owner", powers: "Everything, including settings, staff, API keys and backups." },
  assistant: { label: "Assistant", powers: "Products, slides and orders." },
}
