name: Corrum

# No path filter: a required check whose workflow is filtered out stays pending for ever.
on:
  pull_request:
    # The title, body and labels are part of what the gate judges.
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:

permissions: {}

# One run at a time for a pull request, so that the newest verdict is the last one written.
concurrency:
  group: corrum-${{ github.event.pull_request.number || github.ref }}

jobs:
  # Make `corrum / result` a required status check of the default branch.
  corrum:
    permissions:
      contents: read
      pull-requests: write # the comment and the labels, from the job that runs none of the change
      checks: read # this and the next, for a check that waits for other CI
      statuses: read
    uses: org/corrum-action/.github/workflows/gate.yml@v1 # zizmor: ignore[unpinned-uses] follows v1
    # Optional, for [notifications]. They reach only the job that runs none of the change.
    secrets:
      CORRUM_SLACK_WEBHOOK: ${{ secrets.CORRUM_SLACK_WEBHOOK }}
      CORRUM_DISCORD_WEBHOOK: ${{ secrets.CORRUM_DISCORD_WEBHOOK }}
