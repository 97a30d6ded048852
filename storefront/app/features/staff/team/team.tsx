import type { TeamMember } from "#contract/account"
import { UserRoundPlus } from "lucide-react"
import { useState, type ReactNode } from "react"
import { Button } from "~/ui/button"
import { LoadingRows } from "~/ui/loading-rows"
import { RetryNotice } from "~/ui/retry-notice"
import { AddMemberSheet } from "./add-member-sheet"
import { MemberRow, type MemberTask } from "./member-row"
import { RemoveSheet } from "./remove-sheet"
import { ResetSheet } from "./reset-sheet"
import { RoleSheet } from "./role-sheet"
import { useTeam } from "./use-team"

const SHEETS = { role: RoleSheet, reset: ResetSheet, remove: RemoveSheet }

export function Team({ ownId }: { ownId: string }): ReactNode {
  const { data: members, isError, refetch } = useTeam()
  const [adding, setAdding] = useState(false)
  const [chosen, setChosen] = useState<{ task: MemberTask; member: TeamMember }>()
  const TaskSheet = chosen && SHEETS[chosen.task]

  return (
    <div className="space-y-4">
      <Button size="large" className="max-sm:w-full" onClick={() => setAdding(true)}>
        <UserRoundPlus className="size-5" />
        Add Member
      </Button>
      {isError && <RetryNotice title="Could not load the team" onRetry={refetch} />}
      {!members && !isError && <LoadingRows label="Loading the team..." />}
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
