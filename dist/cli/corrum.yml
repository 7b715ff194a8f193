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
  # Make `corrum` a required status check of the default branch.
  corrum:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # the comment and the labels; the verdict does not need it
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: org/corrum-action@v1 # zizmor: ignore[unpinned-uses] pin a commit to choose when to upgrade
