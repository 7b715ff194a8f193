# The gate, then one job for each group of checks. See docs/workflows.md.
#
# Callers grant exactly the permissions below, so asking for one more breaks every one of them.
# No job names an environment for the webhooks: its rules would hold up or stop the gate.
name: Gate

on:
  workflow_call:
    inputs:
      runner:
        description: The label of the runner for every job that `runners` does not place.
        type: string
        default: ubuntu-latest
      runners:
        description: A JSON object from a group of checks to its runner's label, or list of labels.
        type: string
        default: '{}'
      level:
        description: light, medium, thorough or auto, in place of the config's.
        type: string
        default: ''
      preset:
        description: A preset of the config, in place of the one that a label chooses.
        type: string
        default: ''
    secrets:
      CORRUM_SLACK_WEBHOOK:
        description: The URL of a Slack webhook, for notices.
        required: false
      CORRUM_DISCORD_WEBHOOK:
        description: The URL of a Discord webhook, for notices.
        required: false
      CORRUM_TEAMS_TOKEN:
        description: A token that may read the organization's members, for rules that name a team.
        required: false
      CORRUM_POLICY_TOKEN:
        description: A token that may read the repository of a shared policy, if that is private.
        required: false

permissions: {}

jobs:
  # The only job that can write. It runs none of the pull request's code.
  gate:
    runs-on: ${{ inputs.runner }}
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: write # the comment and the labels; the verdict does not need it
    outputs:
      matrix: ${{ steps.gate.outputs.matrix }}
      shared-policy: ${{ steps.gate.outputs.shared-policy }}
    steps:
      - id: gate
        uses: org/corrum-action@v1 # zizmor: ignore[unpinned-uses] a file cannot name its own commit
        env:
          CORRUM_SLACK_WEBHOOK: ${{ secrets.CORRUM_SLACK_WEBHOOK }} # zizmor: ignore[secrets-outside-env]
          CORRUM_DISCORD_WEBHOOK: ${{ secrets.CORRUM_DISCORD_WEBHOOK }} # zizmor: ignore[secrets-outside-env]
          CORRUM_TEAMS_TOKEN: ${{ secrets.CORRUM_TEAMS_TOKEN }} # zizmor: ignore[secrets-outside-env]
          CORRUM_POLICY_TOKEN: ${{ secrets.CORRUM_POLICY_TOKEN }} # zizmor: ignore[secrets-outside-env]
        with:
          command: gate
          # With no checkout, it fetches only the files that it reads. The workspace of a runner
          # of one's own could hold an earlier job's clone, and this folder holds none.
          working-directory: ${{ runner.temp }}
          level: ${{ inputs.level }}
          preset: ${{ inputs.preset }}

  # These run the pull request's code, so they get no secret and a token that only reads.
  checks:
    needs: gate
    if: needs.gate.outputs.matrix != '[]' # an empty matrix is an error on GitHub
    strategy:
      fail-fast: false
      matrix:
        group: ${{ fromJSON(needs.gate.outputs.matrix || '[]') }} # a cancelled gate has no output
    runs-on: ${{ fromJSON(inputs.runners)[matrix.group] || inputs.runner }}
    permissions:
      contents: read
      pull-requests: read # the labels and title, which choose the preset and the level
      checks: read # this and the next, for a check that waits for other CI
      statuses: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - id: check
        uses: org/corrum-action@v1 # zizmor: ignore[unpinned-uses] a file cannot name its own commit
        with:
          command: check
          group: ${{ matrix.group }}
          shared-policy: ${{ needs.gate.outputs.shared-policy }}
          level: ${{ inputs.level }}
          preset: ${{ inputs.preset }}
      # The history is for statistics alone, so neither of these steps can fail the job.
      - id: history
        name: Find the run's history
        if: ${{ !cancelled() && steps.check.outputs.json-file != '' }}
        continue-on-error: true
        shell: bash
        env:
          JSON_FILE: ${{ steps.check.outputs.json-file }}
        run: echo "file=$(dirname "$JSON_FILE")/run.json" >> "$GITHUB_OUTPUT"
      - name: Keep the run's history
        if: ${{ !cancelled() && steps.history.outputs.file != '' }}
        continue-on-error: true
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: corrum-run-${{ github.run_attempt }}-${{ matrix.group }}
          path: ${{ steps.history.outputs.file }}
          if-no-files-found: ignore

  # The check to require. GitHub takes a skipped job as a pass, so this one is never skipped.
  result:
    needs: [gate, checks]
    if: always()
    runs-on: ${{ inputs.runner }}
    timeout-minutes: 5
    permissions: {}
    steps:
      - name: Pass only if the gate and every group of checks passed
        if: always() # if a cancellation skipped this step, the job would pass
        shell: bash
        env:
          GATE: ${{ needs.gate.result }}
          CHECKS: ${{ needs.checks.result }}
          MATRIX: ${{ needs.gate.outputs.matrix }}
        run: |
          block() { echo "::error title=Corrum::$1"; exit 1; }
          case "$GATE" in
            success) ;;
            failure) block 'The job "gate" failed. Its summary says why, and how to get past it.' ;;
            *) block "The job \"gate\" did not finish ($GATE). Run the workflow again." ;;
          esac
          case "$CHECKS $MATRIX" in
            'success ["'*) echo 'The gate and the checks passed.' ;;
            'skipped []') echo 'The gate passed, and this change calls for no checks.' ;;
            'failure '*) block 'A "checks" job failed. Its summary names the check and shows its output.' ;;
            *) block "The \"checks\" jobs did not finish ($CHECKS). Run the workflow again." ;;
          esac
