import type { TeamMember } from "#contract/account"
import { UserRoundPlus } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useAccount } from "~/features/account/session/use-account"
import { Button } from "~/ui/button"
import { LoadStatus } from "../load-status"
import { AddMemberSheet } from "./add-member-sheet"
import { MemberRow, type MemberTask } from "./member-row"
import { RemoveSheet } from "./remove-sheet"
import { ResetSheet } from "./reset-sheet"
import { RoleSheet } from "./role-sheet"
import { useTeam } from "./use-team"

const SHEETS = { role: RoleSheet, reset: ResetSheet, remove: RemoveSheet }

export function Team(): ReactNode {
  const ownId = useAccount().account?.id
  const query = useTeam()
  const members = query.data?.members
  const [adding, setAdding] = useState(false)
  const [chosen, setChosen] = useState<{ task: MemberTask; member: TeamMember }>()
  const TaskSheet = chosen && SHEETS[chosen.task]

  return (
    <div className="space-y-4">
      <Button size="large" className="max-sm:w-full" onClick={() => setAdding(true)}>
        <UserRoundPlus className="size-5" />
        Add Member
      </Button>
      <LoadStatus of="the team" query={query} />
      {members && (
        <ul className="divide-y divide-line rounded-lg border border-line">
          {members.map((member) => (
            <MemberRow
              key={member.id}
              member={member}
              isSelf={member.id === ownId}
              onChoose={(task) => setChosen({ task, member })}
            />
          ))}
        </ul>
      )}
      {adding && <AddMemberSheet onClose={() => setAdding(false)} />}
      {TaskSheet && <TaskSheet member={chosen.member} onClose={() => setChosen(undefined)} />}
    </div>
  )
}
